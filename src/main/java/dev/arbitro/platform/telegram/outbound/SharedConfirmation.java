package dev.arbitro.platform.telegram.outbound;

import static dev.arbitro.platform.telegram.outbound.OutboundWords.WORDS;

import dev.arbitro.core.chat.Response;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.StyledLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The confirmations of several entries as one. Each keeps its headline and its notes, and each game's last its scores. */
final class SharedConfirmation {

    private SharedConfirmation() {}

    /** Entries that are all in one game get its picture and its buttons. */
    static Response of(List<Response> confirmations) {
        Response last = confirmations.get(confirmations.size() - 1);
        List<RenderedReply> replies =
                confirmations.stream().map(Response::rendered).toList();
        StyledLine title = StyledLine.of(WORDS.say("shared.title", replies.size()), last.language());
        RenderedReply board = last.rendered();
        if (replies.stream().allMatch(reply -> areOfOneGame(reply, board))) {
            return last.showing(new RenderedReply(
                    title, blocksOf(replies), board.image(), board.commandLine(), board.buttons(), Optional.empty()));
        }
        Optional<String> line = commonLine(replies);
        RenderedReply text =
                new RenderedReply(title, blocksOf(replies), Optional.empty(), line, List.of(), Optional.empty());
        return last.showing(
                line.isPresent() ? text : text.withNote(StyledLine.of(WORDS.say("shared.no-reply"), last.language())));
    }

    private static List<RenderedReply.Block> blocksOf(List<RenderedReply> replies) {
        List<RenderedReply.Block> blocks = new ArrayList<>();
        for (int index = 0; index < replies.size(); index++) {
            RenderedReply reply = replies.get(index);
            boolean isOutdated = replies.stream().skip(index + 1L).anyMatch(later -> areOfOneGame(reply, later));
            List<StyledLine> lines = new ArrayList<>();
            for (RenderedReply.Block block : reply.blocks()) {
                if (block.isNotes() || !isOutdated) {
                    block.heading().ifPresent(lines::add);
                    lines.addAll(block.lines());
                }
            }
            blocks.add(new RenderedReply.Block(Optional.of(reply.title()), lines, false));
        }
        return blocks;
    }

    private static boolean areOfOneGame(RenderedReply one, RenderedReply other) {
        return one.commandLine().isPresent()
                && one.commandLine()
                        .map(Tap::withoutState)
                        .equals(other.commandLine().map(Tap::withoutState));
    }

    /** A board's line without its last word, which names the game, so that a reply to the message is still an entry. */
    private static Optional<String> commonLine(List<RenderedReply> replies) {
        List<Optional<String>> lines = replies.stream()
                .map(reply -> reply.commandLine().map(Tap::withoutState).map(line -> line.replaceFirst(" \\S+$", "")))
                .distinct()
                .toList();
        return lines.size() == 1 ? lines.get(0) : Optional.empty();
    }
}
