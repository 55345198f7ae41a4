package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A key for each card, a suit to a row. */
final class CardKeys {
    private static final Map<String, Card> BY_KEY =
            Deck.FULL.cards().stream().collect(Collectors.toMap(CardNames::symbols, card -> card));

    private CardKeys() {}

    /** The card of this key, if it is still in the deck. */
    static Optional<Card> find(String key, Deck deck, List<Card> dealt) {
        return Optional.ofNullable(BY_KEY.get(key)).filter(card -> deck.has(card) && !dealt.contains(card));
    }

    static Reply.Builder addTo(Reply.Builder page, Keypad keypad, Deck deck) {
        for (Suit suit : Suit.ALL.stream().sorted(Comparator.reverseOrder()).toList()) {
            page.actions(suit.cardsAmong(deck.cards()).stream()
                    .sorted(Comparator.reverseOrder())
                    .map(CardNames::symbols)
                    .map(key -> Keys.on(keypad, Text.of(key), key).inMenu(WORDS.say("suit." + Ids.of(suit))))
                    .toList());
        }
        return page;
    }
}
