package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Hands of one range that fare alike on every board with a flush in one suit.
 *
 * @param firstCard with {@code secondCard}, the bits in a {@link CardSet} of one of the hands
 * @param kind its ranks, as {@link PlainStrengths} numbers them
 * @param suited its ranks in the suit
 * @param offSuit the pattern of its other cards
 */
record HandGroup(int size, int firstCard, int secondCard, int kind, int suited, int offSuit) {

    private record Key(long cardsThatMatter, int kind) {}

    /** Cards outside the suit matter only by rank, unless they are among those that the opponent may hold. */
    static List<HandGroup> of(long[] hands, long[] opposing, int suit, PlainStrengths plain) {
        long inSuit = CardSet.wholeSuit(suit);
        long matter = Arrays.stream(opposing).reduce(inSuit, (cards, hand) -> cards | hand);
        Map<Key, HandGroup> groups = new LinkedHashMap<>();
        for (long hand : hands) {
            HandGroup alone = new HandGroup(
                    1,
                    Long.numberOfTrailingZeros(hand),
                    Long.numberOfTrailingZeros(Long.highestOneBit(hand)),
                    plain.kindOf(hand),
                    CardSet.ranks(hand, suit),
                    CardSet.pattern(hand & ~inSuit));
            groups.merge(new Key(hand & matter, alone.kind), alone, (group, unused) -> group.withOneMore());
        }
        return List.copyOf(groups.values());
    }

    boolean sharesCardWith(HandGroup other) {
        return ((1L << firstCard | 1L << secondCard) & (1L << other.firstCard | 1L << other.secondCard)) != 0;
    }

    private HandGroup withOneMore() {
        return new HandGroup(size + 1, firstCard, secondCard, kind, suited, offSuit);
    }
}
