package dev.arbitro.platform.telegram;

import dev.arbitro.core.reply.Page;
import dev.arbitro.core.text.Span;
import dev.arbitro.core.text.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page as Telegram's HTML, in as many messages as it needs. Lengths are counted without markup, as Telegram does. */
final class Html {

    static final int LONGEST_CAPTION = 1024;
    static final int LONGEST_TEXT = 4096;

    private static final Styled GAP = new Styled(List.of());

    private Html() {}

    /**
     * The first message always has the title, and ends in the command line, where its buttons look for it. A block that
     * does not fit moves whole to the next message, unless that would leave this one more than half empty.
     */
    static List<String> messages(Page page, int firstLimit) {
        Optional<Styled> commandLine = page.commandLine().map(line -> new Styled(List.of(new Span(line, false, true))));
        int firstRoom = firstLimit - commandLine.map(line -> line.length() + 2).orElse(0);

        Styled title = page.title().withBold(true).clipped(firstRoom);
        List<List<Styled>> messages = new ArrayList<>(List.of(new ArrayList<>(List.of(title))));
        int room = firstRoom - title.length();
        for (Page.Block block : page.blocks()) {
            List<Styled> lines = linesOf(block);
            int whole = lines.stream().mapToInt(line -> line.length() + 1).sum();
            if (whole > room && room < firstLimit / 2) {
                room = 0;
            }
            for (Styled line : lines) {
                if (line.length() + 1 > room) {
                    messages.add(new ArrayList<>());
                    room = LONGEST_TEXT;
                }
                messages.get(messages.size() - 1).add(line);
                room -= line.length() + 1;
            }
        }
        commandLine.ifPresent(line -> messages.get(0).addAll(List.of(GAP, line)));
        return messages.stream().map(Html::of).toList();
    }

    private static List<Styled> linesOf(Page.Block block) {
        return Stream.of(
                        Stream.of(GAP),
                        block.heading().map(heading -> heading.withBold(true)).stream(),
                        block.lines().stream())
                .flatMap(lines -> lines)
                .map(line -> line.clipped(LONGEST_TEXT - 2))
                .toList();
    }

    private static String of(List<Styled> lines) {
        return lines.stream()
                .map(line -> line.markedUp(Html::of))
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** Telegram lets no other style hold code, so code is never bold. */
    private static String of(Span span) {
        String text = span.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return span.code() ? "<code>" + text + "</code>" : span.bold() ? "<b>" + text + "</b>" : text;
    }
}
