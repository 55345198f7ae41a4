package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/** Of all the hands of some size that a deck can deal, how many fall in one category. */
public record Rarity(long hands, long outOf) {
    /** Counting takes some milliseconds, and there are only a few dozen games, decks and hand sizes. Wilds have no such bound. */
    private static final Map<Population, long[]> FREQUENCIES = new ConcurrentHashMap<>();

    /** In poker all'italiana these are one kind of hand. */
    private static final Set<Category> SCALE_REALI = Set.of(Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH);

    private record Population(PokerRules rules, int cards) {}

    public static Rarity of(Category category, PokerRules rules, int cards) {
        long[] byTier = rules.wilds().isNone()
                ? FREQUENCIES.computeIfAbsent(
                        new Population(rules, cards), key -> new HandFrequencies(rules).byTier(cards))
                : new HandFrequencies(rules).byTier(cards);
        Ranking ranking = rules.ranking();
        Set<Category> counted =
                ranking == Ranking.ITALIAN && SCALE_REALI.contains(category) ? SCALE_REALI : Set.of(category);
        long hands =
                counted.stream().mapToLong(each -> byTier[ranking.tier(each)]).sum();
        return new Rarity(hands, LongStream.of(byTier).sum());
    }
}
