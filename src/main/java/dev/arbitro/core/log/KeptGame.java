package dev.arbitro.core.log;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game as its log leaves it.
 *
 * @param <G> the class that extends it
 */
public abstract class KeptGame<G extends KeptGame<G>> {
    /** The whole text of an undo. */
    public static final String UNDO = "undo";

    /** The verb of the entry that discards a game. */
    public static final String CANCEL = "cancel";

    private final int number;
    private final Entries entries;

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

    protected KeptGame(int number, Entries entries) {
        this.number = number;
        this.entries = entries;
    }

    /** The game of the same number with another log. */
    protected abstract G withLog(Entries other);

    public abstract boolean isFinished();

    /** Whether only its opener and the admins may record. */
    public abstract boolean isLocked();

    /** What it counts for in the standings: nothing, unless it is finished. */
    public abstract List<FinalScore> finalScores();

    /** Whether its latest entry is one that must be possible before it can end, and so is taken when it is full. */
    public boolean isWindingUp() {
        return false;
    }

    public G plus(LogEntry entry) {
        return withLog(
                Entries.of(Stream.concat(log().stream(), Stream.of(entry)).toList()));
    }

    /** As it was when its log had so many entries. */
    public G asOf(int count) {
        return withLog(Entries.of(log().subList(0, count)));
    }

    public int number() {
        return number;
    }

    public List<LogEntry> log() {
        return entries.all();
    }

    /** As {@link Entries#opening}. */
    public LogEntry opening() {
        return entries.opening();
    }

    /** Where that stands in the log, from 1. */
    public int openingNumber() {
        return entries.replay().opening() + 1;
    }

    public LogEntry lastLogged() {
        return log().get(log().size() - 1);
    }

    public boolean endsInUndo() {
        return lastLogged().text().equals(UNDO);
    }

    /** Those that were undone too. */
    public final List<Line> lines() {
        return entries.replay().lines();
    }

    public final List<Line> standing() {
        return entries.replay().standing();
    }

    /** The latest entry that stands. Once all are undone, the first. */
    public Line latestLine() {
        List<Line> standing = standing();
        return standing.isEmpty() ? lines().get(0) : standing.get(standing.size() - 1);
    }

    /** Who plays in it: all whom the entries that stand have as their {@code ids} and {@code names}. */
    public List<Participant> participants() {
        Map<String, Participant> players = new LinkedHashMap<>();
        for (Line line : standing()) {
            Fields fields = line.text().contains(" ids=") ? Fields.read(line.text()) : new Fields();
            List<String> ids = fields.strings("ids");
            for (int index = 0; index < ids.size(); index++) {
                players.putIfAbsent(
                        ids.get(index),
                        new Participant(ids.get(index), fields.strings("names").get(index)));
            }
        }
        return List.copyOf(players.values());
    }

    public String opener() {
        return opening().user();
    }

    /** Whether it was cancelled, or even its first entry was undone. */
    public boolean isDiscarded() {
        return standing().isEmpty() || Fields.verbOf(latestLine().text()).equals(CANCEL);
    }

    public boolean isOpen() {
        return !isDiscarded() && !isFinished();
    }

    /** Names the game in a command line. */
    public String reference() {
        return "game:" + number;
    }
}
