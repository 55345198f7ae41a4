package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Autocomplete for texts of cards: the suit of a card begun, the next card, or the next option. */
public final class CardHints {
    private final Input input;
    private final CardReader reader;
    private final List<Card> unseen;

    private CardHints(Input input, List<CardGroup> groups, Deck deck, Language language) {
        this.input = input;
        reader = new CardReader(groups, language);
        unseen = deck.without(reader.allCards());
    }

    public static Hints forHand(Input input, Language language) {
        FirstRefusal ignored = new FirstRefusal();
        GameOptions options = new GameOptions(HandQuery.GAMES);
        input.words().stream().filter(GameOptions::isOne).forEach(word -> ignored.attempt(() -> options.take(word)));
        Deck deck = options.rules(Variant.HOLDEM, HandQuery.USUAL_TABLE, ignored)
                .map(PokerRules::deck)
                .orElse(Deck.FULL);
        CardGroup group = CardGroup.of(
                input.words().stream().filter(word -> !word.hasColon()).toList());
        CardHints hints = new CardHints(input, List.of(group), deck, language);
        return hints.suitOfLastCard(group).orElseGet(() -> hints.restOfHand(group, language));
    }

    public static Hints forTable(TableCommand command, Input input, Request request) {
        FirstRefusal ignored = new FirstRefusal();
        TableWords words = new TableWords(command, input, request, ignored);
        Variant usual = TableQuery.usualGame(command, request);
        // More players may be typed, so a deck that is cut by their number is taken whole.
        PokerRules rules = words.game
                .rules(usual, PokerRules.MAX_PLAYERS, ignored)
                .orElse(usual.forTableOf(PokerRules.MAX_PLAYERS));
        CardHints hints = new CardHints(input, words.groups, rules.deck(), request.language());
        if (!words.groups.isEmpty()) {
            CardGroup last = words.groups.get(words.groups.size() - 1);
            int wanted = last.equals(words.board)
                    ? rules.variant().boardCards()
                    : rules.variant().minCards();
            Optional<Hints> card = hints.suitOfLastCard(last).or(() -> hints.nextCard(last, wanted));
            if (card.isPresent()) {
                return card.get();
            }
        }
        List<Option> options = command.options().stream()
                .filter(option -> option != Option.BOARD || rules.variant().hasBoard())
                .filter(option -> option != Option.LOWEST || rules.variant().tableCutsDeck())
                .toList();
        return Hints.words(Optional.empty(), OptionHints.of(options, command.games(), input));
    }

    private Optional<Hints> suitOfLastCard(CardGroup group) {
        if (!endsText(group)) {
            return Optional.empty();
        }
        return group.last()
                .unreadable()
                .filter(piece -> piece.length() == 1 || piece.lower().equals("10"))
                .flatMap(piece -> Notation.rank(piece.lower().charAt(piece.length() - 1)))
                .map(rank -> unseen.stream()
                        .filter(card -> card.rank() == rank)
                        .map(card -> input.text() + reader.notation().spell(card.suit()))
                        .toList())
                .map(texts ->
                        new Hints(Optional.of(WORDS.say("hint.suit." + Ids.of(reader.notation()))), List.of(), texts));
    }

    private Optional<Hints> nextCard(CardGroup group, int wanted) {
        if (!endsText(group)
                || group.size() >= wanted
                || group.last().unreadable().isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                Hints.texts(spelled().map(card -> input.text() + card).toList()));
    }

    private Hints restOfHand(CardGroup group, Language language) {
        List<String> options = OptionHints.of(List.of(Option.GAME), List.of(Variant.SHORTDECK, Variant.ITALIAN), input);
        List<String> cards = group.size() < HandQuery.MAX_CARDS ? spelled().toList() : List.of();
        if (group.size() >= Hand.SIZE) {
            return Hints.words(
                    Optional.empty(),
                    Stream.concat(options.stream(), cards.stream()).toList());
        }
        return Hints.words(
                progress(language),
                Stream.concat(cards.stream(), options.stream()).toList());
    }

    /** Empty where the text has a fault, so that its refusal shows instead. */
    private Optional<Text> progress(Language language) {
        FirstRefusal faults = new FirstRefusal();
        faults.attempt(() -> HandQuery.readSoFar(input, language));
        List<Card> cards = reader.allCards();
        return faults.isEmpty()
                ? Optional.of(WORDS.say("hint.cards", cards.size(), Hand.SIZE, CardNames.of(cards)))
                : Optional.empty();
    }

    private Stream<String> spelled() {
        return unseen.stream().map(reader.notation()::spell);
    }

    private boolean endsText(CardGroup group) {
        return !group.scans().isEmpty() && group.end() == input.end() - 1;
    }
}
