package dev.arbitro.game.poker;

import dev.arbitro.core.Ids;
import dev.arbitro.core.Json;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;

/** Cards and hands as programs read them. */
final class CardJson {
    private CardJson() {}

    static void write(Json json, String field, List<Card> cards) {
        json.field(field, cards.stream().map(Card::toString).toList());
    }

    static void write(Json json, Hand hand) {
        json.field("category", Ids.of(hand.category()))
                .field("rank", hand.category().number());
        write(json, "best", hand.cards());
    }
}
