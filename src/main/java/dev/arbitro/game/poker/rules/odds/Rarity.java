package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Ranking;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/** Of all the hands of some size that a deck can deal, how many fall in one category. */
public record Rarity(long hands, long outOf) {
    /** Counting takes some milliseconds, and there are only a few dozen decks and hand sizes. */
    private static final Map<Population, long[]> FREQUENCIES = new ConcurrentHashMap<>();

    /** In poker all'italiana these are one kind of hand. */
    private static final Set<Category> SCALE_REALI = Set.of(Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH);

    private record Population(Evaluator evaluator, int cards) {}

    public static Rarity of(Category category, Evaluator evaluator, int cards) {
        long[] byTier = FREQUENCIES.computeIfAbsent(
                new Population(evaluator, cards), key -> new HandFrequencies(evaluator).byTier(cards));
        Ranking ranking = evaluator.ranking();
        Set<Category> counted =
                ranking == Ranking.ITALIAN && SCALE_REALI.contains(category) ? SCALE_REALI : Set.of(category);
        long hands =
                counted.stream().mapToLong(each -> byTier[ranking.tier(each)]).sum();
        return new Rarity(hands, LongStream.of(byTier).sum());
    }
}
