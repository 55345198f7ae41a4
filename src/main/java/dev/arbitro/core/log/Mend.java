package dev.arbitro.core.log;

import java.util.List;
import java.util.StringJoiner;

/**
 * A change to entries that stand. It is one row of the log, so it happens wholly or not at all, and one undo takes it
 * back. Like any entry it holds what it came to: reading it asks nothing of the rules.
 *
 * @param number of the entry that it is about, as they then stood
 * @param entries every entry from that number on, as it leaves them
 */
public record Mend(Kind kind, int number, List<String> entries) {
    private static final String VERB = "mend";

    /** The ids are stored. */
    public enum Kind {
        EDIT,
        DELETE,
        INSERT;

        public boolean removes() {
            return this != INSERT;
        }

        public boolean adds() {
            return this != DELETE;
        }
    }

    public static boolean isIn(LogEntry row) {
        return row.text().startsWith(VERB + " ");
    }

    public static Mend in(LogEntry row) {
        List<String> lines = List.of(row.text().split("\n", -1));
        Fields fields = Fields.read(lines.get(0));
        return new Mend(
                fields.constants("kind", Kind.class).get(0), fields.number("number"), lines.subList(1, lines.size()));
    }

    public String text() {
        StringJoiner text = new StringJoiner("\n")
                .add(new Fields().putOne("kind", kind).putOne("number", number).text(VERB));
        entries.forEach(text::add);
        return text.toString();
    }
}
