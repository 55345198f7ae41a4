package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import java.util.List;
import java.util.stream.Stream;

/**
 * A hold'em hand in progress in which each player holds one hand of a range.
 *
 * @param dead cards known to be out of the deck
 */
public record RangeDeal(PokerRules rules, List<Range> ranges, List<Card> board, List<Card> dead) {

    /** The cards that the players and the rest of the board are dealt from. */
    public List<Card> stock() {
        return rules.deck().without(Stream.concat(board.stream(), dead.stream()).toList());
    }

    /** Whether all the players can be dealt a hand at once. The search is bounded, and takes milliseconds. */
    public boolean isPossible() {
        return new HandDraws(hands(), 0).findsDeal()
                || SingleDeals.of(this).filter(deals -> !deals.isEmpty()).isPresent();
    }

    int cardsToCome() {
        return Hand.SIZE - board.size();
    }

    /** For each player, the hands that the known cards leave, as {@link CardSet}s. */
    long[][] hands() {
        List<Card> stock = stock();
        return ranges.stream()
                .map(range -> range.dealtFrom(stock).hands().stream()
                        .mapToLong(CardSet::of)
                        .toArray())
                .toArray(long[][]::new);
    }

    Strength strength() {
        return new Strength(rules.evaluator());
    }
}
