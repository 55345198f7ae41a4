package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/** Of all the hands of some size that a deck can deal, how many fall in one category. */
public record Rarity(long hands, long outOf) {
    /** A census takes some milliseconds, and there are only a few dozen. */
    private static final Map<Population, long[]> CENSUSES = new ConcurrentHashMap<>();

    private record Population(Evaluator evaluator, int cards) {}

    public static Rarity of(Category category, Evaluator evaluator, int cards) {
        long[] byTier =
                CENSUSES.computeIfAbsent(new Population(evaluator, cards), key -> new Census(evaluator).byTier(cards));
        return new Rarity(
                byTier[evaluator.ranking().tier(category)],
                LongStream.of(byTier).sum());
    }
}
