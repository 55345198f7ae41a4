package dev.arbitro.core;

import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * What a command can say about an unfinished text.
 *
 * @param progress such as "12 of 14 tiles"; where it is absent, the ruling or the refusal is shown
 * @param nextWords what may come next, likeliest first. Those that the last word begins complete it; if there are
 *     none, each is offered after it.
 * @param wholeTexts complete texts, offered where the typed text begins them
 */
public record Hints(Optional<Text> progress, List<String> nextWords, List<String> wholeTexts) {

    public static final Hints NONE = new Hints(Optional.empty(), List.of(), List.of());

    public static Hints words(Optional<Text> progress, List<String> nextWords) {
        return new Hints(progress, nextWords, List.of());
    }

    public static Hints texts(List<String> wholeTexts) {
        return new Hints(Optional.empty(), List.of(), wholeTexts);
    }
}
