package dev.arbitro.core.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game as its log leaves it. An undo takes back the latest entry that still stands.
 *
 * @param <G> the class that extends it
 */
public abstract class KeptGame<G extends KeptGame<G>> {
    /** The whole text of an undo. */
    public static final String UNDO = "undo";

    /** The verb of the entry that discards a game. */
    public static final String CANCEL = "cancel";

    private final int number;
    private final List<LogEntry> log;
    private final List<Line> lines;
    private final List<Line> standing;

    /**
     * An entry other than an undo.
     *
     * @param undoneBy the undo that took it back
     */
    public record Line(LogEntry logged, Optional<LogEntry> undoneBy) {
        public String text() {
            return logged.text();
        }
    }

    protected KeptGame(int number, List<LogEntry> log) {
        this.number = number;
        this.log = List.copyOf(log);
        List<Line> all = new ArrayList<>();
        Deque<Integer> undoable = new ArrayDeque<>();
        for (LogEntry entry : log) {
            if (entry.text().equals(UNDO)) {
                int undone = undoable.pop();
                all.set(undone, new Line(all.get(undone).logged(), Optional.of(entry)));
            } else {
                undoable.push(all.size());
                all.add(new Line(entry, Optional.empty()));
            }
        }
        this.lines = List.copyOf(all);
        this.standing = all.stream().filter(line -> line.undoneBy().isEmpty()).toList();
    }

    /** The game of the same number with another log. */
    protected abstract G withLog(List<LogEntry> other);

    public abstract boolean isFinished();

    /** Whether only its opener and the admins may record. */
    public abstract boolean isLocked();

    /** What it counts for in the standings: nothing, unless it is finished. */
    public abstract List<FinalScore> finalScores();

    public G plus(LogEntry entry) {
        return withLog(Stream.concat(log.stream(), Stream.of(entry)).toList());
    }

    /** As it was when its log had so many entries. */
    public G asOf(int entries) {
        return withLog(log.subList(0, entries));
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
        return lastLogged().text().equals(UNDO);
    }

    /** Those that were undone too. */
    public final List<Line> lines() {
        return lines;
    }

    public final List<Line> standing() {
        return standing;
    }

    /** The latest entry that stands. Once all are undone, the first. */
    public Line latestLine() {
        return standing.isEmpty() ? lines.get(0) : standing.get(standing.size() - 1);
    }

    public String opener() {
        return log.get(0).user();
    }

    /** Whether it was cancelled, or even its first entry was undone. */
    public boolean isDiscarded() {
        return standing.isEmpty() || Fields.verbOf(latestLine().text()).equals(CANCEL);
    }

    public boolean isOpen() {
        return !isDiscarded() && !isFinished();
    }

    /** Names the game in a command line. */
    public String reference() {
        return "game:" + number;
    }
}
