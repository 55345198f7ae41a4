package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import java.util.stream.LongStream;

/** Of all the hands of some size that a deck can deal, how many fall in one category. */
public record Rarity(long hands, long outOf) {
    public static Rarity of(Category category, Evaluator evaluator, int cards) {
        long[] byTier = new Census(evaluator).byTier(cards);
        return new Rarity(
                byTier[evaluator.ranking().tier(category)],
                LongStream.of(byTier).sum());
    }
}
