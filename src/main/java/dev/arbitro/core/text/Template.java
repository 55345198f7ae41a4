package dev.arbitro.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Fills in a bundle's entry: <code>{0}</code> is an argument, <code>{0|tile|tiles}</code> a word that agrees with a
 * number, {@code `this`} code and {@code *this*} bold. Unlike {@code MessageFormat} it leaves Italian's apostrophes
 * alone, and an argument keeps its own styles and is never read as markup.
 */
final class Template {

    private Template() {}

    static List<Span> fill(String template, List<Object> arguments, Language language) {
        List<Span> spans = new ArrayList<>();
        boolean bold = false;
        boolean code = false;
        int at = 0;
        while (at < template.length()) {
            int mark = nextMark(template, at);
            if (mark > at) {
                spans.add(new Span(template.substring(at, mark), bold, code));
                at = mark;
            } else if (template.charAt(at) == '{') {
                int end = template.indexOf('}', at);
                for (Span span :
                        placeholder(template.substring(at + 1, end), arguments).spans(language)) {
                    spans.add(span.withStyle(bold || span.bold(), code || span.code()));
                }
                at = end + 1;
            } else {
                bold ^= template.charAt(at) == '*';
                code ^= template.charAt(at) == '`';
                at++;
            }
        }
        return spans;
    }

    private static int nextMark(String template, int from) {
        int at = from;
        while (at < template.length() && "{*`".indexOf(template.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static Text placeholder(String inside, List<Object> arguments) {
        String[] parts = inside.split("\\|", -1);
        Object argument = arguments.get(Integer.parseInt(parts[0]));
        if (argument instanceof Integer || argument instanceof Long) {
            long number = ((Number) argument).longValue();
            return parts.length == 1 ? Text.number(number) : Text.of(parts[number == 1 ? 1 : 2]);
        }
        return argument instanceof Text text ? text : Text.of((String) argument);
    }
}
