package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.List;

final class Combinations {
    private Combinations() {}

    /** Every way to pick {@code size} cards. A pick comes after all that can be made from earlier cards. */
    static List<List<Card>> of(List<Card> cards, int size) {
        List<List<Card>> picks = new ArrayList<>();
        pick(cards, cards.size(), new Card[size], size, picks);
        return picks;
    }

    private static void pick(List<Card> cards, int before, Card[] picked, int missing, List<List<Card>> picks) {
        if (missing == 0) {
            picks.add(List.of(picked));
            return;
        }
        for (int last = missing - 1; last < before; last++) {
            picked[missing - 1] = cards.get(last);
            pick(cards, last, picked, missing - 1, picks);
        }
    }
}
