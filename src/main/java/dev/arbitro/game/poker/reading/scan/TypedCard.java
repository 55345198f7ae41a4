package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;
import java.util.Optional;

/**
 * A card as it was typed. Its suit is known only once the whole command has settled the {@link Notation}.
 *
 * @param suitMark a suit's letter or symbol, or {@link #NO_SUIT}. A suit's name is given as its symbol
 */
public record TypedCard(Word word, Rank rank, char suitMark) {
    private static final char NO_SUIT = ' ';

    private static final char JOKER = '*';

    TypedCard(Word word, Rank rank) {
        this(word, rank, NO_SUIT);
    }

    static TypedCard joker(Word word) {
        return new TypedCard(word, Rank.ACE, JOKER);
    }

    TypedCard in(char mark) {
        return new TypedCard(word, rank, mark);
    }

    public boolean isJoker() {
        return suitMark == JOKER;
    }

    /** The card, or with no suit all four of its rank. */
    public List<Card> everyCard(Notation notation) {
        return (hasSuit() ? List.of(notation.suit(suitMark)) : Suit.ALL)
                .stream().map(suit -> new Card(rank, suit)).toList();
    }

    public boolean hasSuit() {
        return suitMark != NO_SUIT;
    }

    public boolean hasAmbiguousSuit() {
        return suitMark == 'c';
    }

    /** The notation that its suit letter belongs to, if only one has it. */
    public Optional<Notation> notation() {
        return Notation.impliedBy(suitMark);
    }
}
