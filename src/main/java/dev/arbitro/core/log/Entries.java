package dev.arbitro.core.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's log, which has at least one entry. An undo takes back the latest entry that still stands. */
public final class Entries {
    private final LogEntry opening;
    private final Supplier<Replay> reader;
    private @Nullable Replay replay;

    /**
     * All that follows from the undos.
     *
     * @param opening the index of the latest entry that was made while no other stood
     */
    record Replay(List<LogEntry> log, List<KeptGame.Line> lines, List<KeptGame.Line> standing, int opening) {

        static Replay of(List<LogEntry> log) {
            List<KeptGame.Line> lines = new ArrayList<>();
            Deque<Integer> undoable = new ArrayDeque<>();
            int opening = 0;
            for (int index = 0; index < log.size(); index++) {
                LogEntry entry = log.get(index);
                if (entry.text().equals(KeptGame.UNDO)) {
                    int undone = undoable.pop();
                    lines.set(undone, new KeptGame.Line(lines.get(undone).logged(), Optional.of(entry)));
                } else {
                    opening = undoable.isEmpty() ? index : opening;
                    undoable.push(lines.size());
                    lines.add(new KeptGame.Line(entry, Optional.empty()));
                }
            }
            List<KeptGame.Line> standing =
                    lines.stream().filter(line -> line.undoneBy().isEmpty()).toList();
            return new Replay(List.copyOf(log), List.copyOf(lines), standing, opening);
        }
    }

    private Entries(LogEntry opening, Supplier<Replay> reader) {
        this.opening = opening;
        this.reader = reader;
    }

    public static Entries of(List<LogEntry> log) {
        Replay replay = Replay.of(log);
        return new Entries(log.get(replay.opening()), () -> replay);
    }

    /** The rest is read only if it is asked for, so that a list of games costs one entry each. */
    public static Entries deferred(LogEntry opening, Supplier<List<LogEntry>> log) {
        return new Entries(opening, () -> Replay.of(log.get()));
    }

    /** The entry that began the game, or the correction that replaced it. */
    public LogEntry opening() {
        return opening;
    }

    public List<LogEntry> all() {
        return replay().log();
    }

    Replay replay() {
        if (replay == null) {
            replay = reader.get();
        }
        return replay;
    }
}
