package dev.arbitro.core.input;

import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;

/**
 * What stands between two spaces.
 *
 * @param text as the player spelled it
 * @param lower the same in lower case, character for character, so that an index fits both
 * @param position where it starts in {@link Input#text()}
 */
public record Word(String text, String lower, int position) {

    public boolean hasColon() {
        return lower.indexOf(':') >= 0;
    }

    /** The lower-case part before the first colon, or the whole word if there is none. */
    public String key() {
        int colon = lower.indexOf(':');
        return colon < 0 ? lower : lower.substring(0, colon);
    }

    /** The part after the first colon, which is empty if there is none. */
    public Word value() {
        int colon = lower.indexOf(':');
        return slice(colon < 0 ? length() : colon + 1, length());
    }

    public Word slice(int from, int to) {
        return new Word(text.substring(from, to), lower.substring(from, to), position + from);
    }

    public int length() {
        return text.length();
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** The word as a refusal quotes it. */
    public Text quoted() {
        return PlayerText.typed(text);
    }
}
