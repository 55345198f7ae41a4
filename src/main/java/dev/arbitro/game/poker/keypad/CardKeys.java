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
import java.util.stream.Stream;

/** A key for each card, a suit to a row. */
final class CardKeys {
    private static final Map<String, Card> BY_KEY =
            Deck.FULL.cards().stream().collect(Collectors.toMap(CardNames::symbols, card -> card));

    private static final String JOKER = CardNames.symbols(Card.JOKERS.get(0));

    private CardKeys() {}

    static Optional<Card> find(String key, Deck deck) {
        return Optional.ofNullable(BY_KEY.get(key)).filter(deck::has);
    }

    /** The card or joker of this key, if it is still in the deck. */
    static Optional<Card> find(String key, Deck deck, boolean hasJokers, List<Card> dealt) {
        Stream<Card> cards = hasJokers && key.equals(JOKER) ? Card.JOKERS.stream() : find(key, deck).stream();
        return cards.filter(card -> !dealt.contains(card)).findFirst();
    }

    /** Discord has no row to spare, so the joker comes after the last suit. */
    static Reply.Builder addTo(Reply.Builder page, Keypad keypad, Deck deck, boolean hasJokers) {
        for (Suit suit : Suit.ALL.stream().sorted(Comparator.reverseOrder()).toList()) {
            Stream<String> cards = Card.inSuit(suit, deck.cards()).stream()
                    .sorted(Comparator.reverseOrder())
                    .map(CardNames::symbols);
            page.actions(Stream.concat(cards, hasJokers && suit == Suit.SPADES ? Stream.of(JOKER) : Stream.empty())
                    .map(key -> Keys.on(keypad, Text.of(key), key).inMenu(WORDS.say("suit." + Ids.of(suit))))
                    .toList());
        }
        return page;
    }
}
