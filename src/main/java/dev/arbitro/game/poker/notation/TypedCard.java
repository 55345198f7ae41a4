package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import java.util.Optional;

/** A card as it was typed. Its suit is known only once the whole command has settled the {@link Notation}. */
public record TypedCard(Word word, Rank rank) {
    /** The card that starts at this index of a word, if one does. */
    static Optional<TypedCard> at(Word word, int start) {
        boolean ten = word.lower().startsWith("10", start);
        int end = start + (ten ? 3 : 2);
        if (end > word.length() || !Notation.isSuitMark(word.lower().charAt(end - 1))) {
            return Optional.empty();
        }
        return Notation.rank(word.lower().charAt(end - 2)).map(rank -> new TypedCard(word.slice(start, end), rank));
    }

    char suitMark() {
        return word.lower().charAt(word.length() - 1);
    }

    boolean hasAmbiguousSuit() {
        return suitMark() == 'c';
    }

    public Optional<Notation> notation() {
        return Notation.impliedBy(suitMark());
    }

    Card in(Notation notation) {
        return new Card(rank, notation.suit(suitMark()));
    }
}
