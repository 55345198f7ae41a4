package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.Ids;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import java.util.List;

/**
 * One thing that a text says, however it was spaced: {@code pon:555z}, {@code pon 555z} and {@code (555z)} are each one.
 *
 * @param word all of it
 * @param value the tiles, number or name in it
 */
public record Term(Keyword keyword, Word word, Word value) {
    public static List<Term> allOf(Input input) {
        return new TermScanner(input).scan();
    }

    /** The key as refusals name it, without its colon. */
    String key() {
        return Ids.of(keyword);
    }
}
