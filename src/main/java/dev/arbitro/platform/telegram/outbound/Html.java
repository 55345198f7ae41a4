package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Span;
import dev.arbitro.core.text.StyledLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A reply as Telegram's HTML, in as many messages as it needs. Lengths are counted without markup, as Telegram does. */
final class Html {

    static final int MAX_CAPTION_LENGTH = 1024;
    static final int MAX_TEXT_LENGTH = 4096;

    private static final StyledLine GAP = new StyledLine(List.of());

    private Html() {}

    /**
     * The first message always has the title, and ends in the command line, where its buttons look for it. A block that
     * does not fit moves whole to the next message, unless that would leave this one more than half empty.
     */
    static List<String> messages(RenderedReply rendered, int firstLimit) {
        Optional<StyledLine> commandLine =
                rendered.commandLine().map(line -> new StyledLine(List.of(new Span(line, false, true))));
        int firstRoom = firstLimit - commandLine.map(line -> line.length() + 2).orElse(0);

        StyledLine title = rendered.title().withBold(true).clipped(firstRoom);
        List<List<StyledLine>> messages = new ArrayList<>(List.of(new ArrayList<>(List.of(title))));
        int room = firstRoom - title.length();
        for (RenderedReply.Block block : rendered.blocks()) {
            List<StyledLine> lines = linesOf(block);
            int whole = lines.stream().mapToInt(line -> line.length() + 1).sum();
            if (whole > room && room < firstLimit / 2) {
                room = 0;
            }
            for (StyledLine line : lines) {
                if (line.length() + 1 > room) {
                    messages.add(new ArrayList<>());
                    room = MAX_TEXT_LENGTH;
                }
                messages.get(messages.size() - 1).add(line);
                room -= line.length() + 1;
            }
        }
        commandLine.ifPresent(line -> messages.get(0).addAll(List.of(GAP, line)));
        return messages.stream().map(Html::of).toList();
    }

    private static List<StyledLine> linesOf(RenderedReply.Block block) {
        return Stream.of(
                        Stream.of(GAP),
                        block.heading().map(heading -> heading.withBold(true)).stream(),
                        block.lines().stream())
                .flatMap(lines -> lines)
                .map(line -> line.clipped(MAX_TEXT_LENGTH - 2))
                .toList();
    }

    static String of(List<StyledLine> lines) {
        return lines.stream()
                .map(line -> line.markedUp(Html::of))
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** Telegram lets no other style hold code, so code is never bold. */
    private static String of(Span span) {
        String text = span.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        if (span.countdown().isPresent()) {
            return "<tg-time unix=\"" + span.countdown().get().getEpochSecond() + "\" format=\"r\">" + text
                    + "</tg-time>";
        }
        String tag = span.code() ? "code" : span.struck() ? "s" : span.bold() ? "b" : "";
        return tag.isEmpty() ? text : "<" + tag + ">" + text + "</" + tag + ">";
    }
}
