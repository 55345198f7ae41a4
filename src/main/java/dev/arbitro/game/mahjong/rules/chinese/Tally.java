package dev.arbitro.game.mahjong.rules.chinese;

import java.util.List;

/**
 * What a win is worth.
 *
 * @param awards in the order of the table
 * @param points their sum, cut to the limit if there is one
 * @param towardMinimum the part of the points that counts toward the minimum
 */
public record Tally(List<Award> awards, int points, int towardMinimum) {
    /** Before any limit. */
    public int sum() {
        return awards.stream().mapToInt(Award::points).sum();
    }

    public int timesOf(Pattern pattern) {
        return awards.stream()
                .filter(award -> award.pattern() == pattern)
                .mapToInt(Award::times)
                .sum();
    }

    public boolean has(Pattern pattern) {
        return timesOf(pattern) > 0;
    }
}
