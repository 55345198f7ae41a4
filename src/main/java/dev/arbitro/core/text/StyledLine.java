package dev.arbitro.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A line in its final language, ready for an adapter to mark up. */
public record StyledLine(List<Span> spans) {

    /** Neighbours of one style become one span, so that no markup closes only to open again. */
    public static StyledLine of(Text text, Language language) {
        List<Span> merged = new ArrayList<>();
        for (Span span : text.spans(language)) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).hasStyleOf(span)) {
                merged.set(last, span.withText(merged.get(last).text() + span.text()));
            } else if (!span.text().isEmpty()) {
                merged.add(span);
            }
        }
        return new StyledLine(List.copyOf(merged));
    }

    /** The line with all of it bold, or none. */
    public StyledLine withBold(boolean bold) {
        return new StyledLine(
                spans.stream().map(span -> span.withStyle(bold, span.code())).toList());
    }

    public String markedUp(Function<Span, String> markup) {
        StringBuilder line = new StringBuilder();
        spans.forEach(span -> line.append(markup.apply(span)));
        return line.toString();
    }

    public String plain() {
        return markedUp(Span::text);
    }

    public int length() {
        return spans.stream().mapToInt(span -> span.text().length()).sum();
    }

    /** At most {@code limit} characters of it. */
    public StyledLine clipped(int limit) {
        if (length() <= limit) {
            return this;
        }
        List<Span> kept = new ArrayList<>();
        int room = limit;
        for (Span span : spans) {
            if (span.text().length() >= room) {
                kept.add(span.withText(Clip.to(room, span.text() + "…")));
                break;
            }
            kept.add(span);
            room -= span.text().length();
        }
        return new StyledLine(kept);
    }
}
