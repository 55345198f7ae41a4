package dev.arbitro.game.poker.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Which five cards a player may use. */
public enum Selection {
    ANY_FIVE,
    /** Omaha's rule: exactly two of one's own and three of the board. */
    TWO_AND_THREE;

    /** Board cards come first, so that a player's own card is said to play only when it improves the hand. */
    List<List<Card>> choices(List<Card> own, List<Card> board, int size) {
        if (this == ANY_FIVE) {
            return Combinations.of(Stream.concat(board.stream(), own.stream()).toList(), size);
        }
        List<List<Card>> choices = new ArrayList<>();
        List<List<Card>> pairs = Combinations.of(own, 2);
        for (List<Card> three : Combinations.of(board, 3)) {
            for (List<Card> two : pairs) {
                choices.add(List.of(three.get(0), three.get(1), three.get(2), two.get(0), two.get(1)));
            }
        }
        return choices;
    }
}
