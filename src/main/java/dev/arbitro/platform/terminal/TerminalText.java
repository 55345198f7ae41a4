package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Span;
import java.util.StringJoiner;

/** A reply as lines for a terminal, in colour or without. */
record TerminalText(boolean colored) {

    static final Bundle WORDS = Bundle.of(TerminalText.class, "messages");

    private static final String BOLD = "1";
    private static final String STRUCK = "9";
    private static final String RED = "1;31";
    private static final String GREEN = "1;32";
    private static final String CYAN = "36";

    static TerminalText of(Stdio stdio) {
        String noColor = System.getenv("NO_COLOR");
        return new TerminalText(
                stdio.isTerminal() && (noColor == null || noColor.isEmpty()) && !"dumb".equals(System.getenv("TERM")));
    }

    /** A file is printed in its reply's place, so that it can be redirected. */
    String format(RenderedReply rendered, boolean refused) {
        if (rendered.file().isPresent()) {
            return new String(rendered.file().get().content(), UTF_8).stripTrailing();
        }
        StringBuilder text =
                new StringBuilder(paint(refused ? RED : GREEN, rendered.title().plain()));
        String gap = "\n";
        for (RenderedReply.Block block : rendered.blocks()) {
            StringJoiner lines = new StringJoiner("\n");
            block.heading().ifPresent(heading -> lines.add(paint(BOLD, heading.plain())));
            String indent = block.heading().isPresent() ? "  " : "";
            block.lines().forEach(line -> lines.add(indent + line.markedUp(this::paint)));
            text.append(gap).append(lines);
            gap = "\n\n";
        }
        return text.toString();
    }

    private String paint(Span span) {
        if (span.struck()) {
            return paint(STRUCK, span.text());
        }
        return span.code() ? paint(CYAN, span.text()) : span.bold() ? paint(BOLD, span.text()) : span.text();
    }

    private String paint(String style, String text) {
        return colored ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
