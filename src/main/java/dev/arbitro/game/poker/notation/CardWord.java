package dev.arbitro.game.poker.notation;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;

/** What a word about cards means. The words themselves are in {@code words_*.txt}. */
sealed interface CardWord {
    record RankName(Rank rank) implements CardWord {}

    record Plural(Rank rank) implements CardWord {}

    record SuitName(Suit suit) implements CardWord {}

    /** So many cards of the rank that follows: {@code pair of}, {@code three}. */
    record Copies(int count) implements CardWord {}

    /** The colour of a pair, which settles both of its suits. */
    enum Colour implements CardWord {
        BLACK(Suit.SPADES, Suit.CLUBS),
        RED(Suit.HEARTS, Suit.DIAMONDS);

        private final Suit first;
        private final Suit second;

        Colour(Suit first, Suit second) {
            this.first = first;
            this.second = second;
        }

        List<Suit> suits() {
            return List.of(first, second);
        }
    }

    enum Modifier implements CardWord {
        OF,
        SUITED,
        OFFSUIT,
        ANY_HAND
    }

    static CardWord parse(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':') + 1)) {
            case "rank:" -> new RankName(Ids.find(Rank.class, value).orElseThrow());
            case "plural:" -> new Plural(Ids.find(Rank.class, value).orElseThrow());
            case "suit:" -> new SuitName(Ids.find(Suit.class, value).orElseThrow());
            case "copies:" -> new Copies(Integer.parseInt(value));
            default ->
                Ids.find(Colour.class, name)
                        .<CardWord>map(colour -> colour)
                        .orElseGet(() -> Ids.find(Modifier.class, name).orElseThrow());
        };
    }
}
