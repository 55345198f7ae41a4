package dev.arbitro.core.input;

import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.Locale;

/** A part of an {@link Input}'s text: usually one word, but also a piece of one, or several that belong together. */
public record Word(String source, int position, int end) {
    /** As the player spelled it. */
    public String text() {
        return source.substring(position, end);
    }

    public String lower() {
        return text().toLowerCase(Locale.ROOT);
    }

    /** The lower-case part before the first colon, or the whole word if there is none. */
    public String key() {
        return lower().split(":", 2)[0];
    }

    /** From the start of this word to the end of a later one. */
    public Word through(Word last) {
        return new Word(source, position, last.end);
    }

    public int length() {
        return end - position;
    }

    public boolean isEmpty() {
        return end == position;
    }

    /** The word as a refusal quotes it. */
    public Text quoted() {
        return PlayerText.typed(text());
    }
}
