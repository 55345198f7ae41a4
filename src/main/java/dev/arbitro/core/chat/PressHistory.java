package dev.arbitro.core.chat;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.scorekeeping.PadKey;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.PressStore;
import java.util.List;
import java.util.Optional;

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

    /** What a button's change word comes to after the presses that its message does not show yet. Empty if it cannot follow them. */
    Optional<String> carriedOver(String change) {
        Optional<PadKey> key = PadKey.read(change);
        Optional<Tap> latest = Tap.read(CommandLine.of(latestLine()).input().text());
        return key.isPresent() && latest.isPresent()
                ? key.get().after(latest.get()).map(Tap::word)
                : Optional.of(change);
    }

    /** Whether this press has been counted, and is only being delivered again. */
    boolean hasThisPress() {
        return presses.stream().anyMatch(press -> press.source().equals(sender.source()));
    }

    /** A board's questions all show one line, so for those the line that was ruled on is kept, which has the taps so far. */
    void add(String ruledLine, Response response) {
        boolean asks = !response.confirmsChange()
                && Tap.read(CommandLine.of(ruledLine).input().text()).isPresent();
        String line = asks
                ? ruledLine + (response.isPrivate() ? " private" : "")
                : response.rendered().commandLine().orElse(ruledLine);
        BestEffort.write(
                () -> store.add(sender.chat(), message, new PressStore.Press(sender.source(), latestLine(), line)));
    }
}
