package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import java.util.List;

/** Every rank pattern that drawing some cards from a stock can give, each with its number of ways. */
final class Draws {
    private final int[] copies = new int[RankBag.RANKS];
    private final int[] patterns;
    private final int[] ways;
    private int size;

    Draws(List<Card> remainingCards, int cards) {
        for (int rank : RankBag.indices(remainingCards)) {
            copies[rank]++;
        }
        patterns = new int[Patterns.first(cards + 1) - Patterns.first(cards)];
        ways = new int[patterns.length];
        draw(Patterns.EMPTY, 1, 0, cards);
    }

    int size() {
        return size;
    }

    int pattern(int draw) {
        return patterns[draw];
    }

    int ways(int draw) {
        return ways[draw];
    }

    /** The ways that remain once a pattern of cards has left the stock. */
    int waysWithout(int draw, int gone) {
        int left = ways[draw];
        for (int rest = gone; rest != Patterns.EMPTY && left > 0; rest = Patterns.parent(rest)) {
            int rank = Patterns.top(rest);
            int before = copies[rank] - RankBag.count(Patterns.bag(gone) ^ Patterns.bag(rest), rank);
            int drawn = RankBag.count(Patterns.bag(patterns[draw]), rank);
            left = before > drawn ? left * (before - drawn) / before : 0;
        }
        return left;
    }

    private void draw(int drawn, int waysSoFar, int fromRank, int missing) {
        if (missing == 0) {
            patterns[size] = drawn;
            ways[size++] = waysSoFar;
            return;
        }
        for (int rank = fromRank; rank < RankBag.RANKS; rank++) {
            int pattern = drawn;
            int choices = waysSoFar;
            for (int taken = 1; taken <= Math.min(missing, copies[rank]); taken++) {
                pattern = Patterns.with(pattern, rank);
                choices = choices * (copies[rank] - taken + 1) / taken;
                draw(pattern, choices, rank + 1, missing - taken);
            }
        }
    }
}
