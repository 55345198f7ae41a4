package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises the shorthand in which players talk about hold'em hands: {@code AK}, {@code QQ}, {@code T9s}. */
final class StartingHand {
    private static final Pattern SHORTHAND = Pattern.compile("(?:[2-9tjqka]|10){2}[so]?,?");
    /** These are also the ace, king and queen of quadri. */
    private static final Set<String> AMBIGUOUS = Set.of("aq", "kq", "qq");

    private StartingHand() {}

    static boolean resembles(Word word) {
        return SHORTHAND.matcher(word.lower()).matches();
    }

    /** The first word that was probably meant as one. Among other Italian cards, {@code kq} was not. */
    static Optional<Word> among(List<Pile> piles) {
        List<Scan> scans = piles.stream().flatMap(pile -> pile.scans().stream()).toList();
        boolean italian = scans.stream()
                .flatMap(scan -> scan.cards().stream())
                .anyMatch(card -> !isAmbiguous(card) && card.notation().equals(Optional.of(Notation.ITALIAN)));
        return scans.stream()
                .filter(scan -> resembles(scan.word()))
                .filter(scan ->
                        !scan.isCards() || (!italian && isAmbiguous(scan.cards().get(0))))
                .map(Scan::word)
                .findFirst();
    }

    private static boolean isAmbiguous(TypedCard card) {
        return AMBIGUOUS.contains(card.word().lower());
    }
}
