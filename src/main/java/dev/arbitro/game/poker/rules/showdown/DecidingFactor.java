package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.ScalaReale;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What makes one hand beat another. */
public sealed interface DecidingFactor {
    record BetterCategory() implements DecidingFactor {}

    /** In badugi, more of the cards count. */
    record MoreCards() implements DecidingFactor {}

    /** The one pair of categories that cut decks reverse, so worth saying aloud. */
    record FlushOverFullHouse() implements DecidingFactor {}

    /** The first difference is among the cards that make the hand, at this place in {@link Hand#cards()}. */
    record BetterRank(int place) implements DecidingFactor {}

    /** The made hands are equal, and the first difference is at this place in {@link Hand#cards()}. */
    record Kicker(int place) implements DecidingFactor {}

    /** All five ranks are equal, and these cards' suits decide. */
    record BetterSuit(Card winning, Card losing) implements DecidingFactor {}

    /** All five ranks are equal, at a table where the hand with fewer wilds then wins. */
    record FewerWilds() implements DecidingFactor {}

    record BetterScala(ScalaReale winning, ScalaReale losing) implements DecidingFactor {}

    /** The cards that it turns on. Where whole hands differ, they are the own cards that make the higher one. */
    default List<Card> cardsOf(ShownHand shown, boolean isHigher) {
        Hand hand = shown.hand();
        if (this instanceof Kicker kicker) {
            return List.of(hand.cards().get(kicker.place()));
        }
        if (this instanceof BetterRank better) {
            return IntStream.range(0, hand.cards().size())
                    .filter(place -> hand.rank(place) == hand.rank(better.place()))
                    .mapToObj(hand.cards()::get)
                    .toList();
        }
        if (this instanceof BetterSuit suit) {
            return hand.cards().stream()
                    .filter(List.of(suit.winning(), suit.losing())::contains)
                    .toList();
        }
        if (this instanceof MoreCards || this instanceof FewerWilds) {
            return List.of();
        }
        return hand.cards().subList(0, hand.category().madeCards()).stream()
                .filter(card -> isHigher && shown.player().cards().contains(card))
                .toList();
    }

    /** Explains a win: {@code winner} must beat {@code loser}. */
    static DecidingFactor between(Hand winner, Hand loser, Ranking ranking) {
        Optional<ScalaReale> winning = ScalaReale.of(winner);
        Optional<ScalaReale> losing = ScalaReale.of(loser);
        if (ranking == Ranking.ITALIAN && winning.isPresent() && losing.isPresent() && !winning.equals(losing)) {
            return new BetterScala(winning.get(), losing.get());
        }
        if (winner.cards().size() != loser.cards().size()) {
            return new MoreCards();
        }
        if (ranking != Ranking.STANDARD
                && winner.category() == Category.FLUSH
                && loser.category() == Category.FULL_HOUSE) {
            return new FlushOverFullHouse();
        }
        if (winner.category() != loser.category()) {
            return new BetterCategory();
        }
        for (int place = 0; place < winner.cards().size(); place++) {
            if (winner.rank(place) != loser.rank(place)) {
                return place < winner.category().madeCards() ? new BetterRank(place) : new Kicker(place);
            }
        }
        return winner.handicap() < loser.handicap()
                ? new FewerWilds()
                : new BetterSuit(winner.suitCardAgainst(loser), loser.suitCardAgainst(winner));
    }
}
