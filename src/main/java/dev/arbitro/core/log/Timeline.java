package dev.arbitro.core.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that follows from a log's undos and mends. An undo takes back the latest entry or mend that is still in force. */
public final class Timeline {
    /** The whole text of an undo. */
    public static final String UNDO = "undo";

    /** An entry that stands, or else the row that struck it out. */
    public record Item(Line line, Optional<LogEntry> struckBy) {}

    /** A row that is in force, with the last line before it, and those that it took out and put in. */
    private record Change(int row, @Nullable Line lastBefore, Optional<Line> removed, Optional<Line> added) {}

    private final List<LogEntry> log;
    private final Deque<Change> inForce = new ArrayDeque<>();
    private final List<Integer> order = new ArrayList<>();
    private final Map<Integer, Item> struck = new HashMap<>();
    private final List<Line> standing;
    private @Nullable Line last;

    Timeline(List<LogEntry> log, WhoIsWho players) {
        this.log = List.copyOf(log);
        for (int row = 1; row <= log.size(); row++) {
            LogEntry entry = log.get(row - 1);
            if (entry.text().equals(UNDO)) {
                undo(inForce.pop(), entry);
            } else if (Mend.isIn(entry)) {
                mend(Mend.in(entry), entry, row, players);
            } else {
                Line added = Line.said(entry, row, players.renamedIn(entry.text()), last);
                inForce.push(new Change(row, last, Optional.empty(), Optional.of(added)));
                order.add(row);
                last = added;
            }
        }
        this.standing = upTo(last);
    }

    private void undo(Change change, LogEntry undo) {
        change.added().ifPresent(line -> struck.put(line.row(), new Item(line, Optional.of(undo))));
        change.removed().ifPresent(line -> struck.remove(line.row()));
        last = change.lastBefore();
    }

    private void mend(Mend mend, LogEntry entry, int row, WhoIsWho players) {
        List<Line> before = upTo(last);
        Line target = before.get(mend.number() - 1);
        Optional<Line> removed =
                Optional.of(target).filter(unused -> mend.kind().removes());
        removed.ifPresent(line -> struck.put(line.row(), new Item(line, Optional.of(entry))));
        Iterator<String> texts = mend.entries().stream().map(players::renamedIn).iterator();
        Line tail = target.previous().orElse(null);
        Optional<Line> added = Optional.empty();
        if (mend.kind().adds()) {
            tail = Line.said(entry, row, texts.next(), tail);
            added = Optional.of(tail);
            order.add(order.indexOf(target.row()) + (removed.isPresent() ? 1 : 0), row);
        }
        for (Line later : before.subList(mend.number() - (removed.isPresent() ? 0 : 1), before.size())) {
            tail = later.replayed(row, texts.next(), tail);
        }
        inForce.push(new Change(row, last, removed, added));
        last = tail;
    }

    private static List<Line> upTo(@Nullable Line last) {
        List<Line> lines = new ArrayList<>();
        for (Line line = last; line != null; line = line.previous().orElse(null)) {
            lines.add(line);
        }
        Collections.reverse(lines);
        return List.copyOf(lines);
    }

    List<LogEntry> log() {
        return log;
    }

    List<Line> standing() {
        return standing;
    }

    /** Every entry that was ever made, each beside those that it replaced. */
    public List<Item> items() {
        Map<Integer, Item> byRow = new HashMap<>(struck);
        standing.forEach(line -> byRow.put(line.row(), new Item(line, Optional.empty())));
        return order.stream().map(byRow::get).toList();
    }

    /** The mend that an undo would take back, unless it would take back an entry. */
    public Optional<Mend> latestMend() {
        return Optional.ofNullable(inForce.peek())
                .map(change -> log.get(change.row() - 1))
                .filter(Mend::isIn)
                .map(Mend::in);
    }
}
