package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Optional;

/** A round with the number of its deal, as in {@code E1}. The number changes no score. */
public record NumberedRound(Wind round) implements Meaning {
    static Optional<Term> at(Characters text, int start) {
        int wind = "eswn".indexOf(text.charAt(start));
        return wind >= 0 && text.isOneOf(start + 1, "1234") && !text.isLetterOrDigit(start + 2)
                ? Optional.of(Term.of(text.word(start, start + 2), new NumberedRound(Wind.ALL.get(wind))))
                : Optional.empty();
    }
}
