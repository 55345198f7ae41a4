package dev.arbitro.core.text;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Something to say. Games build it once, and each adapter renders it in the chat's language. */
@FunctionalInterface
public interface Text {

    List<Span> spans(Language language);

    /** Arbitro's own characters, the same in every language. What a player wrote is a {@link PlayerText}. */
    static Text of(String literal) {
        return language -> List.of(Span.plain(literal));
    }

    /** Notation or a command line, set so that it can be copied. */
    static Text code(String literal) {
        return language -> List.of(new Span(literal, false, true));
    }

    /** A whole number, in groups of three from six digits on: players write 12000, but 1,712,304. */
    static Text number(long value) {
        return language -> List.of(Span.plain(
                Math.abs(value) < 100_000 ? Long.toString(value) : String.format(language.locale(), "%,d", value)));
    }

    /** A number with a fixed count of decimals, and the language's own decimal mark. */
    static Text decimal(double value, int decimals) {
        return language -> List.of(Span.plain(String.format(language.locale(), "%." + decimals + "f", value)));
    }

    static Text concat(Text... parts) {
        return join("", List.of(parts));
    }

    static Text join(String separator, List<? extends Text> parts) {
        return language -> {
            List<Span> spans = new ArrayList<>();
            for (Text part : parts) {
                if (!spans.isEmpty() && !separator.isEmpty()) {
                    spans.add(Span.plain(separator));
                }
                spans.addAll(part.spans(language));
            }
            return spans;
        };
    }

    /** "a, b and c" */
    static Text and(List<? extends Text> items) {
        return list("list.and", items);
    }

    /** "a, b or c" */
    static Text or(List<? extends Text> items) {
        return list("list.or", items);
    }

    private static Text list(String key, List<? extends Text> items) {
        int last = items.size() - 1;
        return last < 1 ? join("", items) : Bundle.CORE.say(key, join(", ", items.subList(0, last)), items.get(last));
    }

    default Text bold() {
        return language -> spans(language).stream()
                .map(span -> span.withStyle(true, span.code()))
                .toList();
    }

    /** Struck through, and no longer bold. */
    default Text struck() {
        return language -> spans(language).stream().map(Span::asStruck).toList();
    }

    /** A platform that can shows "in 5 minutes" in its place, and keeps that current with no edit. */
    default Text countingDownTo(Instant time) {
        return language -> List.of(new Span(plain(language), false, false, false, Optional.of(time)));
    }

    /** With a capital first letter, to open a sentence. Not for text that opens with a player's name. */
    default Text capitalized() {
        return language -> {
            List<Span> spans = new ArrayList<>(spans(language));
            if (!spans.isEmpty() && !spans.get(0).code() && !spans.get(0).text().isEmpty()) {
                String first = spans.get(0).text();
                spans.set(0, spans.get(0).withText(Character.toUpperCase(first.charAt(0)) + first.substring(1)));
            }
            return spans;
        };
    }

    default String plain(Language language) {
        StringBuilder plain = new StringBuilder();
        for (Span span : spans(language)) {
            plain.append(span.text());
        }
        return plain.toString();
    }
}
