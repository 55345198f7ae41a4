package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.rules.PokerRules;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What must hold of the players whatever the game: their number, their names and their chips.
 */
final class SeatChecks {

    private final TableCommand command;
    private final List<Seat> seats;

    /**
     * The position of a fault that shows only once the whole text is read.
     */
    private final int end;

    private final FirstRefusal faults;

    SeatChecks(TableCommand command, List<Seat> seats, int end, FirstRefusal faults) {
        this.command = command;
        this.seats = seats;
        this.end = end;
        this.faults = faults;
    }

    void run() {
        checkNumber();
        checkNames();
        switch (command) {
            case SHOWDOWN -> checkChips();
            case ODDS ->
                seats.forEach(seat -> seat.chips()
                        .ifPresent(chips ->
                                add(CommonError.BAD_OPTION, chips.position(), "chips.in-odds", seat.shownName())));
        }
    }

    private void checkNumber() {
        if (seats.size() > PokerRules.MAX_PLAYERS) {
            add(
                    CardError.PLAYER_COUNT,
                    seats.get(PokerRules.MAX_PLAYERS).position(),
                    "player.many",
                    PokerRules.MAX_PLAYERS,
                    seats.size());
        } else if (seats.size() < PokerRules.MIN_PLAYERS) {
            faults.add(Refusal.of(CardError.PLAYER_COUNT, end, WORDS.say("player.few", seats.size()))
                    .withAdvice(WORDS.say("player.how." + Ids.of(command))));
        } else if (seats.stream().filter(seat -> !seat.folded()).count() < command.minShowing()) {
            add(CardError.PLAYER_COUNT, end, "player.folded." + Ids.of(command));
        }
    }

    private void checkNames() {
        Set<String> taken = new HashSet<>();
        for (Seat seat : seats) {
            if (!taken.add(seat.identity())) {
                add(CardError.BAD_PLAYER, seat.position(), "player.twice", seat.shownName());
            }
        }
    }

    private void checkChips() {
        seats.forEach(seat -> faults.attempt(seat::stake));
        Optional<Seat> with =
                seats.stream().filter(seat -> seat.chips().isPresent()).findFirst();
        Optional<Seat> without =
                seats.stream().filter(seat -> seat.chips().isEmpty()).findFirst();
        if (with.isPresent() && without.isPresent()) {
            // The fault is where a player's chips first stand, or should, unlike those before.
            int missing = without.get().folded()
                    ? without.get().position()
                    : without.get().hand().end() + 1;
            int position = Math.max(with.get().chips().orElseThrow().position(), missing);
            add(
                    CardError.BAD_PLAYER,
                    position,
                    "chips.some",
                    with.get().shownName(),
                    without.get().shownName());
        } else if (faults.isEmpty()) {
            checkFoldedStakes();
        }
    }

    /** Whoever put in most was facing no bet, and so had nothing to fold to. */
    private void checkFoldedStakes() {
        long maxShowing = seats.stream()
                .filter(seat -> !seat.folded())
                .mapToLong(Seat::stake)
                .max()
                .orElseThrow();
        for (Seat seat : seats) {
            if (seat.stake() > maxShowing) {
                add(CommonError.CONTRADICTION, end, "chips.folded", seat.shownName(), seat.stake(), maxShowing);
            }
        }
    }

    private void add(ErrorCode code, int position, String key, Object... arguments) {
        faults.add(Refusal.of(code, position, WORDS.say(key, arguments)));
    }
}
