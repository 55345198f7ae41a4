package dev.arbitro.game.mahjong.hints;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.function.Consumer;

/** Picks the words that can follow a text by trying them on its reader, so that no suggestion is a contradiction. */
public final class NextWords {
    public static final List<String> RULE_SETS =
            Ids.all(RulePreset.class).stream().map(id -> "rules:" + id).toList();

    private NextWords() {}

    /** The candidates that finish the last word or, if it begins none, that can follow it. */
    public static List<String> among(List<String> candidates, Input input, Consumer<Input> reader) {
        Word last = input.words().get(input.words().size() - 1);
        boolean finished = reads(input.text(), reader);
        List<String> finishing = candidates.stream()
                .filter(word -> !finished
                        && word.length() > last.length()
                        && word.regionMatches(true, 0, last.lower(), 0, last.length()))
                .toList();
        String before = input.text().substring(0, last.position());
        List<String> fitting = fitting(finishing, before, reader);
        return fitting.isEmpty() ? fitting(candidates, input.text() + " ", reader) : fitting;
    }

    private static List<String> fitting(List<String> candidates, String before, Consumer<Input> reader) {
        List<String> typed = Input.of(before).words().stream().map(Word::key).toList();
        return candidates.stream()
                .filter(word -> !typed.contains(word.replaceFirst(":.*", "")))
                .filter(word -> reads(before + (word.endsWith(":") ? word + "1" : word), reader))
                .toList();
    }

    public static boolean reads(String text, Consumer<Input> reader) {
        try {
            reader.accept(Input.of(text));
            return true;
        } catch (RefusalException refused) {
            return false;
        }
    }
}
