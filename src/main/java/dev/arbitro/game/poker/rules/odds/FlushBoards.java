package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Hand;
import java.util.Arrays;

/**
 * The boards on which a given number of cards come in one suit. They matter only by those cards and by the ranks of the
 * others, so each is a suited draw with an off-suit draw. Before the flop a suit has 36,608 of them in all.
 *
 * <p>At most two cards come off the suit, and where two do, a flush holds no card off it. So the ways that a flush and
 * another hand leave to make an off-suit draw are exactly {@code ways[one] + ways[other] - ways[EMPTY]}.
 */
final class FlushBoards {
    private final int suit;
    final boolean canPair;
    final Strength strength;
    final PlainStrengths plain;

    /** The ranks of each suited draw. */
    final int[] suitedDraws;

    /** For each off-suit draw, and each {@link #offSuit} pattern of a hand, the ways that the hand leaves to make it. */
    final int[][] ways;

    private final int knownSuited;
    private final int[] patternsSoFar;
    private final Draws offSuitDraws;

    FlushBoards(RangeDeal deal, PlainStrengths plain, int suit, int suitedToCome) {
        this.suit = suit;
        this.plain = plain;
        strength = deal.strength();
        knownSuited = suited(CardSet.of(deal.board()));
        long stock = CardSet.of(deal.stock());
        Draws suited = new Draws(CardSet.cards(stock & CardSet.wholeSuit(suit)), suitedToCome);
        int known = Patterns.of(deal.board());
        canPair = Integer.bitCount(knownSuited) + suitedToCome < Hand.SIZE;
        suitedDraws = new int[suited.size()];
        Arrays.setAll(suitedDraws, draw -> RankBag.atLeast(Patterns.bag(suited.pattern(draw)), 1));
        patternsSoFar = new int[suited.size()];
        Arrays.setAll(patternsSoFar, draw -> Patterns.plus(suited.pattern(draw), known));
        offSuitDraws = new Draws(CardSet.cards(stock & ~CardSet.wholeSuit(suit)), deal.cardsToCome() - suitedToCome);
        ways = new int[offSuitDraws.size()][Patterns.first(3)];
        for (int draw = 0; draw < ways.length; draw++) {
            for (int held = 0; held < ways[draw].length; held++) {
                ways[draw][held] = offSuitDraws.waysWithout(draw, held);
            }
        }
    }

    /** The ranks that some cards hold in the suit. */
    int suited(long cards) {
        return CardSet.ranks(cards, suit);
    }

    /** The pattern of a hand's other cards. */
    int offSuit(long hand) {
        return CardSet.pattern(hand & ~CardSet.wholeSuit(suit));
    }

    /** The flush that these ranks in the suit make with a suited draw, if any. */
    int flush(int suited, int suitedDraw) {
        return strength.flush(suited | suitedDraws[suitedDraw] | knownSuited);
    }

    Ordering plainOn(int suitedDraw, int offSuitDraw) {
        return plain.on(Patterns.plus(patternsSoFar[suitedDraw], offSuitDraws.pattern(offSuitDraw)));
    }
}
