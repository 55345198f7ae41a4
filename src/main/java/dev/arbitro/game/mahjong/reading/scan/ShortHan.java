package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.Optional;

/** {@code 3h}: three han, and in a hand the West tile. */
public record ShortHan(int han) implements Meaning {
    static Optional<Term> at(Characters text, int start) {
        int letter = text.endOfDigits(start);
        return letter > start && letter <= start + 2 && text.charAt(letter) == 'h' && !text.isLetter(letter + 1)
                ? Optional.of(Term.of(
                        text.word(start, letter + 1), new ShortHan(Integer.parseInt(text.folded(start, letter)))))
                : Optional.empty();
    }
}
