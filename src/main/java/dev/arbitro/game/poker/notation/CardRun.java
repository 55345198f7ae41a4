package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.rules.Range;
import java.util.List;
import java.util.Optional;

/**
 * Cards that were typed as one piece: {@code AhKh}, {@code ace of spades}, {@code KK882}.
 *
 * @param unreadable the first part of it that is no card; the cards end there
 * @param range the hold'em hands that it stands for, if it is written as a range. Its cards are then two of their ranks
 */
public record CardRun(Word word, List<TypedCard> cards, Optional<Word> unreadable, Optional<Range> range) {
    public static CardRun of(Word word, List<TypedCard> cards) {
        return new CardRun(word, cards, Optional.empty(), Optional.empty());
    }

    public boolean isReadable() {
        return unreadable.isEmpty();
    }

    public boolean hasSuits() {
        return cards.isEmpty() || cards.get(0).hasSuit();
    }

    public int end() {
        return word.end();
    }

    /** Some of its cards, as if they had been typed alone. */
    public CardRun slice(int from, int to) {
        return from == 0 && to == cards.size()
                ? this
                : of(cards.get(from).word().through(cards.get(to - 1).word()), cards.subList(from, to));
    }
}
