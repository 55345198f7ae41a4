package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.refused;
import static dev.arbitro.game.imports.sheet.SheetWords.unreadable;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.text.PlayerText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers a sheet's rows into games. An empty date, or game, is that of the row above. */
public final class Drafts {
    /** For a file of very short rows, these bound the heap, and how long other chats wait for the store. */
    private static final int MAX_GAMES = 70_000;

    private static final int MAX_SEATS = 280_000;

    private static final Pattern FIRST_WORD = Pattern.compile("\\p{L}+");

    /**
     * What the file does not say.
     *
     * @param importer for rows that name no league
     * @param day for rows that have none
     */
    public record Given(Importer importer, DayOrder order, Optional<LocalDate> day, boolean isInCents) {}

    /** Rows with the same key are one game, for as long as it has seats. */
    private record Key(Object day, String game, int block) {}

    private final Spreadsheet sheet;
    private final Given given;
    private final Seats seats;
    private final Optional<Column> dates;
    private final List<Column> games;
    private final List<Column> winds;
    private final boolean isOneNight;
    private final boolean isExported;
    private final boolean hasRowForEachPlayer;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<Key, Draft> open = new HashMap<>();
    private final Map<Draft, Map<Participant, Integer>> seating = new HashMap<>();
    private final Map<Participant, Long> totals = new HashMap<>();
    private final Map<String, Boolean> totalWords = new HashMap<>();
    private final Map<String, Integer> windWords = new HashMap<>();
    private String date = "";
    private String game = "";
    private boolean followsUndated;
    private boolean endsInSum;
    private int block;
    private int seatCount;

    private Drafts(Spreadsheet sheet, Given given) {
        this.sheet = sheet;
        this.given = given;
        this.seats = new Seats(sheet, given.isInCents());
        this.dates = sheet.header.dates();
        this.games = sheet.header.with(Role.GAME);
        this.winds = sheet.header.with(Role.SEAT);
        this.isOneNight = sheet.isOneNight();
        this.isExported = sheet.isExported();
        this.hasRowForEachPlayer = sheet.hasRowForEachPlayer();
    }

    /** In the order of their first rows. */
    public static List<Draft> in(Spreadsheet sheet, Given given) {
        Drafts reader = new Drafts(sheet, given);
        sheet.header.forEachRow(reader::read);
        if (reader.drafts.isEmpty()) {
            throw unreadable("file.empty");
        }
        reader.drafts.forEach(reader::finish);
        reader.doubtLastRow();
        return reader.drafts;
    }

    private void read(Row row) {
        if (isTotals(row)) {
            return;
        }
        boolean isDated = follow(row);
        if (!hasRowForEachPlayer) {
            readGame(row, isDated);
        } else if (Seats.hasFigures(row, sheet.slots.get(0))
                && !sheet.slots.get(0).nameIn(row).isEmpty()) {
            // A row with no name is a total; or else its game will not balance.
            readPlayer(row, sheet.slots.get(0));
        }
        if (drafts.size() > MAX_GAMES || seatCount > MAX_SEATS) {
            throw refused(ScoreError.LIMIT_REACHED, "file.games", row.line());
        }
    }

    /** Returns whether the row has a date of its own. Where only a night's first row has one, it begins another night. */
    private boolean follow(Row row) {
        String own = dates.map(row::at).orElse("");
        if (!row.at(games).isEmpty() || (!own.isEmpty() && !own.equals(date))) {
            game = row.at(games);
        }
        if (!own.isEmpty()) {
            date = own;
            block += followsUndated && game.isEmpty() ? 1 : 0;
        }
        followsUndated = own.isEmpty();
        return !own.isEmpty();
    }

    private void readGame(Row row, boolean isDated) {
        boolean hasNames =
                sheet.slots.stream().anyMatch(slot -> !slot.nameIn(row).isEmpty());
        if (sheet.slots.stream().noneMatch(slot -> Seats.hasFigures(row, slot)) || !(hasNames || isDated)) {
            return;
        }
        Draft draft = begin(row);
        fill(draft, row, sheet.slots);
        endsInSum = !isDated && drafts.size() > 1 && isSumOfEarlier(draft);
        if (endsInSum && dates.isPresent()) {
            drafts.remove(drafts.size() - 1);
        } else {
            draft.seats().forEach(seat -> totals.merge(seat.player(), Seats.orZero(seat.result()), Long::sum));
        }
    }

    /** With no dates, nothing tells totals from a last game that happens to equal them. Two like games are no sum. */
    private void doubtLastRow() {
        if (endsInSum && dates.isEmpty() && drafts.size() > 2) {
            Draft last = drafts.get(drafts.size() - 1);
            last.fail(last.line(), refused(CommonError.AMBIGUOUS, "game.totals").refusal());
        }
    }

    /** A row of totals may have no label, and balances as a game does. */
    private boolean isSumOfEarlier(Draft draft) {
        return !draft.seats().isEmpty()
                && draft.seats().stream().allMatch(seat -> seat.result() == totals.getOrDefault(seat.player(), 0L));
    }

    private void readPlayer(Row row, Slot slot) {
        Object day =
                sheet.days.dayIn(date, given.order()).<Object>map(read -> read).orElse(date);
        Key key = isOneNight ? new Key("", "", 0) : new Key(day, game, block);
        Draft draft = open.get(key);
        if (draft == null || playerIn(row, slot).filter(draft::hasNoSeatFor).isPresent()) {
            draft = begin(row);
            open.put(key, draft);
        }
        int seated = draft.seats().size();
        fill(draft, row, List.of(slot));
        if (!winds.isEmpty() && draft.seats().size() > seated) {
            seating.computeIfAbsent(draft, unused -> new HashMap<>(4))
                    .put(
                            draft.seats().get(seated).player(),
                            windWords.computeIfAbsent(
                                    row.at(winds),
                                    wind -> Column.titled(0, wind).seat()));
            if (draft.seats().size() == draft.importer().maxPlayers()) {
                finish(draft);
            }
        }
    }

    private Optional<Participant> playerIn(Row row, Slot slot) {
        try {
            return Optional.of(sheet.roster.called(slot.nameIn(row)));
        } catch (RefusalException toldWhenFilled) {
            return Optional.empty();
        }
    }

    private Draft begin(Row row) {
        String league = sheet.leagues().map(row::at).orElse("");
        Optional<Importer> named = league.isEmpty() && sheet.namesLeagues() && !drafts.isEmpty()
                ? Optional.of(drafts.get(drafts.size() - 1).importer())
                : sheet.importerCalled(league);
        Draft draft = new Draft(row.line(), named.orElse(given.importer()), isExported);
        if (named.isEmpty() && sheet.namesLeagues()) {
            draft.fail(
                    row.line(),
                    unreadable("cell.league", PlayerText.typed(league)).refusal());
        }
        drafts.add(draft);
        return draft;
    }

    private void fill(Draft draft, Row row, List<Slot> slots) {
        int before = draft.seats().size();
        try {
            slots.forEach(slot -> seats.add(row, slot, draft));
            if (!date.isEmpty()) {
                String typed = date;
                draft.began(sheet.days
                        .dayIn(typed, given.order())
                        .orElseThrow(() -> unreadable(
                                sheet.days.isOne(typed) ? "cell.date" : "cell.no-date", PlayerText.typed(typed))));
            }
        } catch (RefusalException fault) {
            draft.fail(row.line(), fault.refusal());
        }
        seatCount += draft.seats().size() - before;
    }

    /** Ties go by seat, so rows that give their winds are put in that order. */
    private void finish(Draft draft) {
        Map<Participant, Integer> order = seating.remove(draft);
        if (order != null) {
            draft.seats().sort(Comparator.comparingInt(seat -> order.getOrDefault(seat.player(), 0)));
        }
        if (draft.day().isEmpty()) {
            given.day().ifPresent(draft::began);
        }
    }

    /** A player or an event may be called "Media" or "Grand Prix", so a row that is plainly a game's is none. */
    private boolean isTotals(Row row) {
        String own = dates.map(row::at).orElse("");
        List<String> names = sheet.slots.stream()
                .map(slot -> row.at(slot.names()))
                .filter(name -> !name.isEmpty())
                .toList();
        if (!saysTotal(own) && !saysTotal(row.firstText()) && names.stream().noneMatch(this::saysTotal)) {
            return false;
        }
        if (hasRowForEachPlayer) {
            return row.at(sheet.header.with(Role.ID)).isEmpty()
                    && !(isExported && sheet.days.isOne(own))
                    && (names.isEmpty() || saysTotal(own) || saysTotal(names.get(0)));
        }
        return names.size() < 2 && sheet.days.dayIn(own, given.order()).isEmpty();
    }

    private boolean saysTotal(String cell) {
        Matcher word = FIRST_WORD.matcher(cell);
        return word.lookingAt()
                && totalWords.computeIfAbsent(
                        word.group(), first -> Role.VOCABULARY.meaningsOf(first).contains(Role.TOTAL));
    }
}
