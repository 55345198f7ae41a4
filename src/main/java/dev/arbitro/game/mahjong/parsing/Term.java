package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.Optional;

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

    public Wind wind() {
        return windNamed(value)
                .orElseThrow(() -> Options.notAmong(key(), value, List.of("E", "S", "W", "N"))
                        .toException());
    }

    static Optional<Wind> windNamed(Word name) {
        return switch (name.lower()) {
            case "e", "east", "est", "1z", "東", "🀀" -> Optional.of(Wind.EAST);
            case "s", "south", "sud", "2z", "南", "🀁" -> Optional.of(Wind.SOUTH);
            case "w", "west", "o", "ovest", "3z", "西", "🀂" -> Optional.of(Wind.WEST);
            case "n", "north", "nord", "4z", "北", "🀃" -> Optional.of(Wind.NORTH);
            default -> Optional.empty();
        };
    }

    /** The key as refusals name it, without its colon. */
    public String key() {
        return Ids.of(keyword);
    }
}
