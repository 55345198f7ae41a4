package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.util.List;

/** A game as its log leaves it. Its entries are read only when needed. */
public final class Table extends KeptGame<Table> {

    private final TableSetup setup;

    /** The log begins with a {@code start} or a {@code result}, and its setup holds until a {@code replace}. */
    public Table(int number, Entries log) {
        super(number, log);
        this.setup = EntryFormat.setupIn(
                log.heading().map(LogEntry::text).orElseGet(() -> heading().text()));
    }

    public static Verb verbOf(Line line) {
        return EntryFormat.verbOf(line.text());
    }

    public static TableEntry entryOf(Line line) {
        return EntryFormat.entryIn(line.text());
    }

    /** The setup as that entry left it. */
    public static TableSetup setupAt(Line line) {
        return EntryFormat.setupIn(seating(line).text());
    }

    /** Where the game stood when an entry other than its opening was made. */
    public static TableState stateBefore(Line line) {
        return entryOf(line.previous().orElseThrow()).resolution().after();
    }

    private static Line seating(Line from) {
        Line line = from;
        while (!verbOf(line).seatsPlayers()) {
            line = line.previous().orElseThrow();
        }
        return line;
    }

    @Override
    public Line heading() {
        return seating(latestLine());
    }

    /** One who was replaced no longer counts. */
    @Override
    public List<Participant> participants() {
        return standing().isEmpty() ? List.of() : setup.players();
    }

    @Override
    protected Table withLog(Entries other) {
        return new Table(number(), other);
    }

    public TableSetup setup() {
        return setup;
    }

    public Scoresheet sheet() {
        return setup.sheet();
    }

    /** The entries that ended a hand. */
    public List<Line> hands() {
        return standing().stream().filter(line -> verbOf(line).endsHand()).toList();
    }

    public int dealer() {
        return setup.dealer(state());
    }

    public TableEntry latest() {
        return entryOf(latestLine());
    }

    public TableState state() {
        return latest().resolution().after();
    }

    @Override
    public boolean isFinished() {
        return !isDiscarded() && latest().resolution().isOver();
    }

    @Override
    public boolean isLocked() {
        return setup.isLocked();
    }

    /** By seat; none unless it is finished. */
    public List<Placing> placings() {
        return isDiscarded() ? List.of() : latest().resolution().placings();
    }

    /** With the leftover sticks, once it is finished. */
    public Points scores() {
        return isFinished() ? new Points(placings().stream().map(Placing::score).toList()) : state().scores();
    }

    @Override
    public List<FinalScore> finalScores() {
        return setup.finalScores(number(), placings());
    }
}
