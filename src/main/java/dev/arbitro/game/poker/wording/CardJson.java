package dev.arbitro.game.poker.wording;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;

/** Cards and hands as programs read them. */
public final class CardJson {
    private CardJson() {}

    public static void write(Json json, String field, List<Card> cards) {
        json.field(field, cards.stream().map(Card::toString).toList());
    }

    /** A badugi hand has no category. */
    public static void write(Json json, Hand hand) {
        if (hand.cards().size() == Hand.SIZE) {
            json.field("category", Ids.of(hand.category()))
                    .field("rank", hand.category().number());
        }
        write(json, "best", hand.cards());
    }
}
