package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cards that were typed as one piece: {@code AhKh}, {@code ace of spades}, {@code KK882}, {@code QQ+}.
 *
 * @param cards for a range, two of its ranks
 * @param range the hold'em hands that it stands for, if it is written as a range
 * @param listed the whole hands that belong to that range too, as in {@code QQ+,AsKs}
 */
public record Cards(Word word, List<TypedCard> cards, boolean isSpoken, Optional<Range> range, List<Cards> listed)
        implements Meaning {

    /** In Italian these are their own plurals. */
    static final Set<String> OWN_PLURALS = Set.of("re", "jack", "kappa");

    static Cards typed(Word word, List<TypedCard> cards) {
        return new Cards(word, cards, false, Optional.empty(), List.of());
    }

    static Cards spoken(Word word, List<TypedCard> cards) {
        return new Cards(word, cards, true, Optional.empty(), List.of());
    }

    public static Cards of(Word word, Range range) {
        List<TypedCard> ranks = range.highestHand().stream()
                .map(card -> new TypedCard(word, card.rank()))
                .toList();
        return new Cards(word, ranks, false, Optional.of(range), List.of());
    }

    /** {@code Jack}, {@code Otto}, {@code Joker} and {@code Kat} may be players. */
    @Override
    public boolean isNotation() {
        return (hasSuits() && !(isSpoken && isJokers())) || range.isPresent();
    }

    public int size() {
        return cards.size();
    }

    public boolean isJokers() {
        return cards.stream().allMatch(TypedCard::isJoker);
    }

    public boolean hasSuits() {
        return cards.get(0).hasSuit();
    }

    /** Whether words count several cards of one rank: {@code three queens}, {@code coppia di 8}. */
    public boolean isCounted() {
        return isSpoken && size() > 1 && cards.get(0).equals(cards.get(size() - 1));
    }

    public boolean isOwnPlural() {
        return isSpoken && OWN_PLURALS.contains(word.lower());
    }

    /** The hands that two cards stand for, besides those that are listed. Cards with suits are listed, and add none. */
    public Range unlisted() {
        return range.orElseGet(
                () -> hasSuits() ? Range.union(Stream.empty()) : Range.of(rank(0), rank(1), Range.Suits.ANY));
    }

    /** The range of two hands or ranges, of which this was typed first. */
    public Cards union(Cards later) {
        Word both = word.through(later.word);
        Range hands = Range.union(Stream.of(unlisted(), later.unlisted()));
        List<TypedCard> ranks = List.of(new TypedCard(both, rank(0)), new TypedCard(both, rank(1)));
        List<Cards> whole = Stream.of(this, later)
                .flatMap(term -> term.hasSuits() ? Stream.of(term) : term.listed.stream())
                .toList();
        return new Cards(both, ranks, false, Optional.of(hands), whole);
    }

    public Rank rank(int place) {
        return cards.get(place).rank();
    }

    int end() {
        return word.end();
    }

    Term term() {
        return Term.of(word, this);
    }
}
