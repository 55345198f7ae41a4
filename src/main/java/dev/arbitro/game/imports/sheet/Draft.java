package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.records.PastGame;
import dev.arbitro.core.text.PlayerText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of a file's games, as its rows add up, or the first fault in them. */
public final class Draft {

    /** What is wrong, and the line of the file that it is on. */
    public record Fault(int line, Refusal refusal) {}

    private final int line;
    private final Importer importer;
    private final ArrayList<PastGame.Seat> seats = new ArrayList<>(4);
    private final boolean isExported;
    private @Nullable LocalDate day;
    private String currency = "";
    private @Nullable Fault fault;

    Draft(int line, Importer importer, boolean isExported) {
        this.line = line;
        this.importer = importer;
        this.isExported = isExported;
    }

    public int line() {
        return line;
    }

    public Importer importer() {
        return importer;
    }

    /** Empty if neither its rows nor the command gave one. */
    public Optional<LocalDate> day() {
        return Optional.ofNullable(day);
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    public PastGame game(LocalDate today) {
        return new PastGame(day().orElse(today), seats, currency, isExported);
    }

    List<PastGame.Seat> seats() {
        return seats;
    }

    /** A game's day is that of its earliest row. */
    void began(LocalDate when) {
        day = day == null || when.isBefore(day) ? when : day;
    }

    void fail(int at, Refusal refusal) {
        fault = fault == null ? new Fault(at, refusal) : fault;
    }

    void countIn(String sign) {
        if (!sign.isEmpty() && !sign.equals(currency)) {
            if (!currency.isEmpty()) {
                throw refused(
                        CommonError.CONTRADICTION,
                        "game.currencies",
                        PlayerText.typed(currency),
                        PlayerText.typed(sign));
            }
            currency = sign.intern();
        }
    }

    /** Whether this player's row can only be another game's. In a game for money, a second row is a rebuy. */
    boolean hasNoSeatFor(Participant player) {
        return !importer.isForMoney() && (seats.size() >= importer.maxPlayers() || seatOf(player) >= 0);
    }

    void add(PastGame.Seat seat) {
        int taken = seatOf(seat.player());
        if (taken < 0 && seats.size() >= importer.maxPlayers()) {
            throw refused(ScoreError.PLAYER_COUNT, "game.crowded", importer.maxPlayers());
        } else if (taken < 0) {
            seats.add(seat);
        } else if (importer.isForMoney()) {
            PastGame.Seat earlier = seats.get(taken);
            seats.set(
                    taken,
                    new PastGame.Seat(
                            seat.player(),
                            PastGame.NONE,
                            earlier.result() + seat.result(),
                            earlier.buyIn() + seat.buyIn(),
                            PastGame.NONE));
        } else {
            throw refused(ScoreError.BAD_PLAYER, "game.twice", seat.player().shown());
        }
    }

    private int seatOf(Participant player) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (seats.get(seat).player().equals(player)) {
                return seat;
            }
        }
        return -1;
    }
}
