package dev.arbitro.core.chat;

import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.PressStore;
import java.util.List;

/** Lets quick presses on one message add up, each exactly once. With the store down, a press amends the line that it came with. */
final class PressHistory {
    private final PressStore store;
    private final Sender sender;
    private final String message;
    private final String shownLine;
    private final List<PressStore.Press> presses;

    PressHistory(PressStore store, Sender sender, String message, String shownLine) {
        this.store = store;
        this.sender = sender;
        this.message = message;
        this.shownLine = shownLine;
        this.presses = BestEffort.get(() -> store.on(sender.chat(), message)).orElse(List.of());
    }

    /** The line that the message shows, or is about to. A shown line that no stored press knows is newer than they are. */
    String latestLine() {
        boolean isKnown = presses.stream()
                .anyMatch(press ->
                        press.before().equals(shownLine) || press.after().equals(shownLine));
        return isKnown ? presses.get(presses.size() - 1).after() : shownLine;
    }

    /** Whether this press has been counted, and is only being delivered again. */
    boolean hasThisPress() {
        return presses.stream().anyMatch(press -> press.source().equals(sender.source()));
    }

    void add(String line) {
        BestEffort.write(
                () -> store.add(sender.chat(), message, new PressStore.Press(sender.source(), latestLine(), line)));
    }
}
