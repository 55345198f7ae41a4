package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Action;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keypad of {@code /poker}, which its card-by-card dialogue shows too. */
public record HandKeypad(Optional<PokerRules> game, List<Card> cards, int size, WildKeys wilds) implements Keypad {
    public static final Keypad EMPTY = new HandKeypad(Optional.empty(), List.of(), Hand.SIZE, WildKeys.NONE);

    private static final String SEVEN = "seven";
    private static final int MAX_CARDS = 7;

    /** The games that a dialogue may have begun with. They have no key to see. */
    private static final List<PokerRules> NAMED_GAMES = Stream.concat(
                    Stream.of(Variant.SHORTDECK, Variant.STUD8, Variant.RAZZ, Variant.LOWBALL, Variant.BADUGI)
                            .map(game -> game.forTableOf(PokerRules.MIN_PLAYERS)),
                    CardSettings.CUT_DECKS.stream()
                            .flatMap(deck -> Stream.of(
                                    new PokerRules(Variant.ITALIAN, deck), new PokerRules(Variant.TELESINA, deck))))
            .toList();

    /** The taps that enter these cards, in a game that was named and with these options about wilds. */
    public static List<String> tapsFor(Optional<PokerRules> game, List<String> wilds, List<Card> cards) {
        return Stream.of(
                        game.filter(NAMED_GAMES::contains).map(HandKeypad::keyOf).stream(),
                        wilds.stream(),
                        cards.stream().map(CardNames::symbols))
                .flatMap(taps -> taps)
                .toList();
    }

    @Override
    public Optional<Keypad> after(String key) {
        Optional<WildKeys> changed = wilds.after(key, deck()).filter(unused -> takesWilds());
        if (changed.isPresent() || wilds.isChoosing()) {
            return changed.map(others -> new HandKeypad(game, cards, size, others));
        }
        if (key.equals(SEVEN) && size == Hand.SIZE) {
            return Optional.of(new HandKeypad(game, cards, MAX_CARDS, wilds));
        }
        Optional<Keypad> withCard = CardKeys.find(key, deck(), takesWilds(), cards)
                .filter(unused -> cards.size() < size)
                .map(card -> new HandKeypad(
                        game, Stream.concat(cards.stream(), Stream.of(card)).toList(), size, wilds));
        return withCard.or(() -> NAMED_GAMES.stream()
                .filter(rules -> cards.isEmpty() && keyOf(rules).equals(key))
                .findAny()
                .map(rules -> new HandKeypad(
                        Optional.of(rules), cards, rules.variant() == Variant.BADUGI ? Badugi.SIZE : size, wilds)));
    }

    @Override
    public String text() {
        return Stream.of(
                        game.map(CardSettings::textOf).stream(),
                        wilds.options().stream(),
                        cards.stream().map(CardNames::symbols))
                .flatMap(words -> words)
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
        Reply.Builder page = Reply.titled(wilds.questionOr(question))
                .paragraph(wilds.lines())
                .paragraph(cards.isEmpty() ? List.of() : List.of(WORDS.say("hand.so-far", CardNames.of(cards))))
                .picture(question, new DealPicture(List.of(new DealPicture.Row(question, cards, size, true))));
        List<Action> keys =
                new ArrayList<>(size == Hand.SIZE ? List.of(Keys.on(this, WORDS.say("key.seven"), SEVEN)) : List.of());
        if (takesWilds()) {
            keys.add(wilds.key());
        }
        return CardKeys.addTo(page, this, deck(), takesWilds()).actions(keys).build();
    }

    private boolean takesWilds() {
        return game.map(rules -> rules.variant().takesWilds()).orElse(true);
    }

    private Deck deck() {
        return game.map(PokerRules::deck).orElse(Deck.FULL);
    }

    private static String keyOf(PokerRules rules) {
        return Ids.of(rules.variant()) + (rules.variant().tableCutsDeck() ? "-" + CardSettings.idOf(rules.deck()) : "");
    }
}
