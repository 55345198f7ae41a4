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

    /** The verb of the entry that discards a game. */
    public static final String CANCEL = "cancel";

    private final int number;
    private final Entries entries;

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
                entries.withRows(Stream.concat(log().stream(), Stream.of(entry)).toList()));
    }

    /** As it was when its log had so many entries. */
    public G asOf(int count) {
        return withLog(entries.withRows(log().subList(0, count)));
    }

    public int number() {
        return number;
    }

    public List<LogEntry> log() {
        return entries.all();
    }

    /** The game as far as the gap. An entry that is recorded in it mends the whole game there. */
    public G draft(Entries.Gap gap) {
        return withLog(entries.withGap(Optional.of(gap)));
    }

    /** Present in a draft. */
    public Optional<Entries.Gap> gap() {
        return entries.gap();
    }

    /** The game that this is a draft of, or else the same game. */
    public G whole() {
        return withLog(entries.withGap(Optional.empty()));
    }

    /** The entry that a list of games reads, to tell them apart. */
    public Line heading() {
        return standing().isEmpty() ? latestLine() : standing().get(0);
    }

    /** Whether it began after the change with this revision. */
    public boolean beganAfter(long revision) {
        return entries.heading().filter(row -> row.revision() <= revision).isEmpty()
                && log().get(0).revision() > revision;
    }

    public LogEntry lastLogged() {
        return log().get(log().size() - 1);
    }

    public boolean endsInUndo() {
        return lastLogged().text().equals(Timeline.UNDO);
    }

    public final Timeline timeline() {
        return entries.timeline();
    }

    public final List<Line> standing() {
        return entries.standing();
    }

    /** The latest entry that stands. Where none does, the opening. */
    public Line latestLine() {
        List<Line> standing = standing();
        if (!standing.isEmpty()) {
            return standing.get(standing.size() - 1);
        }
        return timeline().standing().isEmpty()
                ? timeline().items().get(0).line()
                : timeline().standing().get(0);
    }

    /** Who plays in it: all whom the entries that stand have as their {@code ids} and {@code names}. */
    public List<Participant> participants() {
        Map<String, Participant> players = new LinkedHashMap<>();
        for (Line line : standing()) {
            if (line.text().contains(" ids=")) {
                Fields.read(line.text()).players("").forEach(player -> players.putIfAbsent(player.id(), player));
            }
        }
        return List.copyOf(players.values());
    }

    public String opener() {
        return log().get(0).user();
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
