package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.Optional;

/**
 * Cards that were typed as one piece: {@code AhKh}, {@code ace of spades}, {@code KK882}.
 *
 * @param unreadable the first part of it that is no card; the cards end there
 * @param range the hold'em hands that it stands for, if it is written as a range. Its cards are then two of their ranks
 * @param listedHands the whole hands that belong to that range too, as in {@code QQ+,AsKs}
 */
public record CardRun(
        Word word, List<TypedCard> cards, Optional<Word> unreadable, Optional<Range> range, List<CardRun> listedHands) {
    public static CardRun of(Word word, List<TypedCard> cards) {
        return new CardRun(word, cards, Optional.empty(), Optional.empty(), List.of());
    }

    static CardRun of(Word word, List<Rank> ranks, Range range, List<CardRun> listedHands) {
        List<TypedCard> cards = ranks.stream()
                .map(rank -> new TypedCard(word, rank, TypedCard.NO_SUIT))
                .toList();
        return new CardRun(word, cards, Optional.empty(), Optional.of(range), listedHands);
    }

    /** The range that has all these hands and ranges, which were typed in this order. */
    public static CardRun union(List<CardRun> terms) {
        return of(
                terms.get(0).word.through(terms.get(terms.size() - 1).word),
                terms.get(0).cards.stream().map(TypedCard::rank).toList(),
                Range.union(terms.stream()
                        .filter(term -> !term.hasSuits())
                        .map(term -> CardGroup.of(List.of(term)).unlistedHands())),
                terms.stream().filter(CardRun::hasSuits).toList());
    }

    public boolean isReadable() {
        return unreadable.isEmpty();
    }

    public boolean hasSuits() {
        return cards.isEmpty() || cards.get(0).hasSuit();
    }

    /** Whether it is a range of more than one pair of ranks, and so cannot be taken as a hand with no suits. */
    public boolean isWideRange() {
        return !listedHands.isEmpty()
                || range.filter(hands -> !Range.of(
                                        cards.get(0).rank(), cards.get(1).rank(), Range.Suits.ANY)
                                .containsAll(hands))
                        .isPresent();
    }

    /** Whether words count several cards of one rank: {@code three queens}, {@code coppia di 8}. */
    public boolean isGroupInWords() {
        return cards.size() > 1 && range.isEmpty() && cards.get(0).equals(cards.get(1)) && !hasSuits();
    }

    /** Two of its one rank. */
    public CardRun doubled() {
        return of(word, List.of(cards.get(0), cards.get(0)));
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
