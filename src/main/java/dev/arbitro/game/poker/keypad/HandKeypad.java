package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.DealPicture;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.rules.Badugi;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keypad of {@code /poker}, which its card-by-card dialogue shows too. */
public final class HandKeypad implements Keypad {
    public static final Keypad EMPTY = new HandKeypad(Optional.empty(), List.of(), Hand.SIZE);

    private static final String SEVEN = "seven";
    private static final int MAX_CARDS = 7;

    /** The games that a dialogue may have begun with. They have no key to see. */
    private static final List<PokerRules> NAMED_GAMES = Stream.concat(
                    Stream.of(Variant.SHORTDECK, Variant.STUD8, Variant.RAZZ, Variant.LOWBALL, Variant.BADUGI)
                            .map(game -> game.forTableOf(PokerRules.MIN_PLAYERS)),
                    CardSettings.CUT_DECKS.stream().map(deck -> new PokerRules(Variant.ITALIAN, deck)))
            .toList();

    private final Optional<PokerRules> game;
    private final List<Card> cards;
    private final int size;

    private HandKeypad(Optional<PokerRules> game, List<Card> cards, int size) {
        this.game = game;
        this.cards = cards;
        this.size = size;
    }

    /** The taps that enter these cards, in a game that was named. */
    public static List<String> tapsFor(Optional<PokerRules> game, List<Card> cards) {
        return Stream.concat(
                        game.filter(NAMED_GAMES::contains).map(HandKeypad::keyOf).stream(),
                        cards.stream().map(CardNames::symbols))
                .toList();
    }

    @Override
    public Optional<Keypad> after(String key) {
        if (key.equals(SEVEN) && size == Hand.SIZE) {
            return Optional.of(new HandKeypad(game, cards, MAX_CARDS));
        }
        Optional<Keypad> withCard = CardKeys.find(key, deck(), cards)
                .filter(unused -> cards.size() < size)
                .map(card -> new HandKeypad(
                        game, Stream.concat(cards.stream(), Stream.of(card)).toList(), size));
        return withCard.or(() -> NAMED_GAMES.stream()
                .filter(rules -> cards.isEmpty() && keyOf(rules).equals(key))
                .findAny()
                .map(rules -> new HandKeypad(
                        Optional.of(rules), cards, rules.variant() == Variant.BADUGI ? Badugi.SIZE : size)));
    }

    @Override
    public String text() {
        return Stream.concat(
                        game.map(CardSettings::textOf).stream(), cards.stream().map(CardNames::symbols))
                .collect(Collectors.joining(" "));
    }

    @Override
    public Optional<String> dialogueState() {
        return Optional.of(text());
    }

    @Override
    public Progress progress() {
        if (cards.size() == size) {
            return Progress.FINISHED;
        }
        return cards.size() >= Hand.SIZE ? Progress.MAY_FINISH : Progress.UNFINISHED;
    }

    @Override
    public Reply page(Request request) {
        Text question = WORDS.say("hand.ask", cards.size() + 1, size);
        Reply.Builder page = Reply.titled(question)
                .paragraph(cards.isEmpty() ? List.of() : List.of(WORDS.say("hand.so-far", CardNames.of(cards))))
                .picture(question, new DealPicture(List.of(new DealPicture.Row(question, cards, size, true))));
        CardKeys.addTo(page, this, deck());
        return page.actions(size == Hand.SIZE ? List.of(Keys.key(WORDS.say("key.seven"), SEVEN)) : List.of())
                .build();
    }

    private Deck deck() {
        return game.map(PokerRules::deck).orElse(Deck.FULL);
    }

    private static String keyOf(PokerRules rules) {
        return Ids.of(rules.variant()) + (rules.variant().tableCutsDeck() ? "-" + CardSettings.idOf(rules.deck()) : "");
    }
}
