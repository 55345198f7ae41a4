package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.List;

/** What one player gains when their flushes count at their true strength, while the opponent's hands stay as they are. */
abstract sealed class FlushGains permits PairwiseGains, SweptGains {

    /**
     * The hands on boards with a given number of cards in the suit.
     *
     * @param flushes the player's hands that make a flush
     * @param plainOpponents the opponent's hands that count at their plain strength
     * @param flushOpponents those that count as flushes
     * @param suitedParts in order, the ranks in the suit of all the hands that make a flush
     */
    record Hands(
            List<HandGroup> flushes,
            List<HandGroup> plainOpponents,
            List<HandGroup> flushOpponents,
            int[] suitedParts) {

        int opponents() {
            return plainOpponents.size() + flushOpponents.size();
        }

        int partOf(HandGroup group) {
            return Arrays.binarySearch(suitedParts, group.suited());
        }
    }

    /** The deals that the player now wins, and did not before. */
    long winsGained;

    /** The deals that the opponent won before, and now does not. */
    long lossesAvoided;

    /** Sets the ranks that come in the suit, for the boards that are added next. */
    abstract void dealSuited(int suited);

    /**
     * Adds the boards that have those cards in the suit, and one pattern of cards outside it.
     *
     * <p>At most two cards to come are outside the suit, and where they are two, a flush holds no card outside it. So
     * the boards that two hands leave are exactly {@code ways[one] + ways[other] - ways[EMPTY]}.
     *
     * @param plain the strengths by kind of hand
     * @param flush the strengths by suited part
     * @param ways by the pattern of a hand's cards outside the suit, the number of such boards that it leaves
     */
    abstract void add(Ordering plain, Ordering flush, int[] ways);
}
