package dev.arbitro.core.reply;

import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An answer as a player reads it. A platform that runs out of room cuts from the end, never from the title.
 *
 * @param title the ruling, in one line that ends the argument
 * @param sections why
 * @param notes what was assumed
 * @param commandLine the request in Arbitro's own spelling, shown last; actions amend it
 * @param actions rows of buttons
 */
public record Reply(
        Text title,
        List<Section> sections,
        List<Text> notes,
        Optional<Picture> picture,
        Optional<String> commandLine,
        List<List<Action>> actions,
        Optional<Attachment> file) {

    /** Lines that belong together, perhaps under a heading. */
    public record Section(Optional<Text> heading, List<Text> lines) {}

    public static Builder titled(Text title) {
        return new Builder(title);
    }

    public Builder toBuilder() {
        Builder builder = new Builder(title);
        builder.sections.addAll(sections);
        builder.notes.addAll(notes);
        builder.picture = picture;
        builder.file = file;
        builder.commandLine = commandLine;
        builder.actions.addAll(actions);
        return builder;
    }

    /** Collects a reply from the top down. Empty sections and rows are left out. */
    public static final class Builder {
        private Text title;
        private boolean isShared;
        private final List<Section> sections = new ArrayList<>();
        private final List<Text> notes = new ArrayList<>();
        private final List<List<Action>> actions = new ArrayList<>();
        private Optional<Picture> picture = Optional.empty();
        private Optional<Attachment> file = Optional.empty();
        private Optional<String> commandLine = Optional.empty();

        private Builder(Text title) {
            this.title = title;
        }

        public Builder title(Text other) {
            title = other;
            return this;
        }

        public Builder paragraph(Text... lines) {
            return paragraph(List.of(lines));
        }

        public Builder paragraph(List<? extends Text> lines) {
            return add(Optional.empty(), lines);
        }

        public Builder section(Text heading, List<? extends Text> lines) {
            return add(Optional.of(heading), lines);
        }

        private Builder add(Optional<Text> heading, List<? extends Text> lines) {
            if (!lines.isEmpty()) {
                sections.add(new Section(heading, List.copyOf(lines)));
            }
            return this;
        }

        public Builder note(Text note) {
            notes.add(note);
            return this;
        }

        public Builder notes(List<? extends Text> more) {
            notes.addAll(more);
            return this;
        }

        public Builder picture(Text altText, Picture.Drawing drawing) {
            return picture(new Picture(altText, drawing));
        }

        public Builder picture(Picture own) {
            picture = Optional.of(own);
            return this;
        }

        /** For a reply that has no picture. */
        public Builder file(String name, byte[] content) {
            file = Optional.of(new Attachment(name, content));
            return this;
        }

        /** The line, slash included, that the actions amend. Any name in it must be {@linkplain PlayerText#isSafe safe}. */
        public Builder commandLine(String line) {
            commandLine = Optional.of(line);
            return this;
        }

        /** Lets anyone in the place press its buttons, and change the message by it. */
        public Builder shared() {
            isShared = true;
            return this;
        }

        /** One row of buttons. Each platform wraps it to its own width. */
        public Builder actions(List<Action> row) {
            if (!row.isEmpty()) {
                actions.add(List.copyOf(row));
            }
            return this;
        }

        /** As many rows as the buttons fill. */
        public Builder actions(List<Action> buttons, int perRow) {
            for (int first = 0; first < buttons.size(); first += perRow) {
                actions(buttons.subList(first, Math.min(buttons.size(), first + perRow)));
            }
            return this;
        }

        public Reply build() {
            List<List<Action>> rows = actions.stream()
                    .map(row -> isShared ? row.stream().map(Action::shared).toList() : row)
                    .toList();
            return new Reply(title, List.copyOf(sections), List.copyOf(notes), picture, commandLine, rows, file);
        }
    }
}
