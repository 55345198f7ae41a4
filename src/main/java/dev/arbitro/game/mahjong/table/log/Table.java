package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game as its log leaves it. An undo takes back the latest entry that still stands, and entries are read only when needed. */
public final class Table {
    /** The {@link LoggedGame#kind} of a riichi game. */
    public static final String KIND = "table";

    private final int number;
    private final List<LogEntry> log;
    private final List<Step> standing;
    private final List<Step> steps;
    private final TableSetup setup;

    /**
     * An entry other than an undo.
     *
     * @param undoneBy the undo that took it back
     */
    public record Step(LogEntry logged, Optional<LogEntry> undoneBy) {
        public Verb verb() {
            return EntryFormat.verbOf(logged.text());
        }

        public TableEntry entry() {
            return EntryFormat.entryIn(logged.text());
        }
    }

    /** The log begins with a {@code start} or a {@code result}. */
    public Table(int number, List<LogEntry> log) {
        this.number = number;
        this.log = List.copyOf(log);
        List<Step> all = new ArrayList<>();
        Deque<Integer> undoable = new ArrayDeque<>();
        LogEntry opening = log.get(0);
        for (LogEntry entry : log) {
            Verb verb = EntryFormat.verbOf(entry.text());
            if (verb == Verb.UNDO) {
                int undone = undoable.pop();
                all.set(undone, new Step(all.get(undone).logged(), Optional.of(entry)));
            } else {
                opening = verb.beginsGame() ? entry : opening;
                undoable.push(all.size());
                all.add(new Step(entry, Optional.empty()));
            }
        }
        this.steps = List.copyOf(all);
        this.standing = all.stream().filter(step -> step.undoneBy().isEmpty()).toList();
        this.setup = EntryFormat.setupIn(opening.text());
    }

    public static Table of(LoggedGame game) {
        return new Table(game.number(), game.entries());
    }

    public Table plus(LogEntry entry) {
        return new Table(number, Stream.concat(log.stream(), Stream.of(entry)).toList());
    }

    /** As it was when its log had so many entries. */
    public Table asOf(int entries) {
        return new Table(number, log.subList(0, entries));
    }

    public int number() {
        return number;
    }

    public List<LogEntry> log() {
        return log;
    }

    public LogEntry lastLogged() {
        return log.get(log.size() - 1);
    }

    public boolean endsInUndo() {
        return EntryFormat.verbOf(lastLogged().text()) == Verb.UNDO;
    }

    /** Those that were undone too. */
    public List<Step> steps() {
        return steps;
    }

    public List<Step> standing() {
        return standing;
    }

    public TableSetup setup() {
        return setup;
    }

    public GameRules rules() {
        return setup.rules();
    }

    public String opener() {
        return log.get(0).user();
    }

    /** The latest entry that stands. Once all are undone, the first. */
    public TableEntry latest() {
        return (standing.isEmpty() ? steps.get(0) : standing.get(standing.size() - 1)).entry();
    }

    public TableState state() {
        return latest().resolution().after();
    }

    /** Whether it was cancelled, or even its start was undone. */
    public boolean isDiscarded() {
        return standing.isEmpty() || standing.get(standing.size() - 1).verb() == Verb.CANCEL;
    }

    public boolean isFinished() {
        return !isDiscarded() && latest().resolution().isOver();
    }

    public boolean isOpen() {
        return !isDiscarded() && !isFinished();
    }

    /** By seat; none unless it is finished. */
    public List<Placing> placings() {
        return isDiscarded() ? List.of() : latest().resolution().placings();
    }

    /** With the leftover sticks, once it is finished. */
    public Points scores() {
        return isFinished() ? new Points(placings().stream().map(Placing::score).toList()) : state().scores();
    }

    /** Names the game in a command line. */
    public String reference() {
        return "game:" + number;
    }
}
