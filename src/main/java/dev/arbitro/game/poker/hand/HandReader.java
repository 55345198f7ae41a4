package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.parsing.CardHints;
import dev.arbitro.game.poker.parsing.GameOptions;
import dev.arbitro.game.poker.parsing.LooseCards;
import dev.arbitro.game.poker.parsing.TableReader;
import dev.arbitro.game.poker.parsing.Term;
import dev.arbitro.game.poker.rules.Badugi;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the text of {@code /poker}. */
final class HandReader {
    /** The word in both languages, and its entry in the rule book. */
    static final String NUTS = "nuts";

    private static final int MAX_CARDS = 7;

    /** Omaha's hand depends on which cards are the board, so {@link OmahaReader} reads it. */
    private static final List<Variant> GAMES = Stream.of(Variant.values())
            .filter(variant -> variant.selection() == Selection.ANY_FIVE)
            .toList();

    /** Those in which a hand is judged otherwise than in hold'em. */
    private static final List<String> HINTED_GAMES = GAMES.stream()
            .filter(game -> game.ranking() != Ranking.STANDARD || !game.shares().equals(List.of(HandOrder.HIGH)))
            .map(game -> "game:" + Ids.of(game))
            .toList();

    /** Whose deck a lone Italian hand is assumed to come from. */
    private static final int USUAL_TABLE = 4;

    private final Input input;
    private final Request request;
    private final LooseCards typed;
    private final GameOptions options = new GameOptions(GAMES);
    private final FirstRefusal faults = new FirstRefusal();

    HandReader(Input input, Request request) {
        this(input, request, LooseCards.of(input, request.language()));
    }

    private HandReader(Input input, Request request, LooseCards typed) {
        this.input = input;
        this.request = request;
        this.typed = typed;
        for (Term term : typed.terms()) {
            if (GameOptions.isAboutGame(term)) {
                faults.attempt(() -> options.take(term));
            }
        }
        typed.check(input, GameOptions::isAboutGame, faults);
    }

    /** The ruling on a lone Omaha hand, if that is what the text is. */
    Optional<Ruling> omaha() {
        boolean knowsGame = options.gameWord().isPresent()
                || request.settings().find(GameOptions.GAME).isPresent();
        return knowsGame ? new OmahaReader(input, request, typed).ruling() : Optional.empty();
    }

    /** A whole hand, or no cards. */
    HandQuery whole() {
        int size = typed.group().size();
        LooseCards counted = isWhole(typed) ? typed : typed.withItalianCounts(request.language());
        if (!isWhole(typed) && isWhole(counted)) {
            return new HandReader(input, request, counted).soFar();
        }
        askAboutCounts();
        if ((size > 0 && size < fewestCards()) || (size == 0 && typed.terms().isEmpty() && !input.isEmpty())) {
            faults.add(wrongCount(size, game(), request.language()).withRepairs(this::asChatsGame));
        }
        return soFar();
    }

    /** Beside a count such as {@code due assi}, {@code due sette} may be one too. */
    private void askAboutCounts() {
        if (typed.group().hasSuits()
                || !faults.isEmpty()
                || typed.group().runs().stream().noneMatch(CardRun::isGroupInWords)) {
            return;
        }
        LooseCards counted = typed.withItalianCounts(request.language());
        if (isWhole(counted)
                && counted.group().size() == typed.group().size()
                && !counted.cards().equals(typed.cards())) {
            throw Readings.ambiguous(
                            Stream.of(counted, typed).map(LooseCards::inLetters).toList())
                    .toException();
        }
    }

    /** A hand that may be unfinished. */
    HandQuery soFar() {
        Optional<Variant> chats = request.settings()
                .find(GameOptions.GAME)
                .filter(game -> options.named().isEmpty() && holdsTheCards(game));
        PokerRules rules = rulesOf(options.named().or(() -> chats).orElse(Variant.HOLDEM), faults);
        typed.reader().checkDealtFrom(rules.deck(), faults);
        if (typed.group().size() > mostCards()) {
            faults.add(wrongCount(typed.group().size(), game(), request.language()));
        }
        if (game() == Variant.BADUGI && !typed.group().hasSuits()) {
            faults.add(Refusal.of(CardError.BAD_CARD, typed.group().word().position(), WORDS.say("card.badugi-suits")));
        }
        faults.throwFirst(refusal -> options.withLargerDeck(explained(refusal), rules, typed.cards(), input)
                .withRepairs(() -> typed.respellings(input))
                .withExample(example(game(), request.language())));
        List<Text> assumptions =
                new ArrayList<>(game().order().seesSuits() ? typed.reader().assumptions() : List.of());
        chatsLowGame()
                .ifPresent(game ->
                        assumptions.add(WORDS.say("assumed.high", PokerWords.game(game), Text.code(Ids.of(game)))));
        chats.filter(game -> changesTheHand(rules, Stream.of(Evaluator.STANDARD)))
                .ifPresent(game -> assumptions.add(WORDS.say("assumed.game.setting", PokerWords.game(game))));
        if (options.guessesDeck(rules, request.settings())
                && changesTheHand(
                        rules, GameOptions.CUT_DECKS.stream().map(deck -> new Evaluator(deck, rules.ranking())))) {
            assumptions.add(WORDS.say(
                    "assumed.deck", rules.deck().size(), rules.deck().lowest().value()));
        }
        return new HandQuery(
                rules, typed.cards(), chats.isPresent() ? Deck.FULL : rules.deck(), List.copyOf(assumptions));
    }

    /** Whether it is one hand's worth of cards and nothing else. Digits alone could be anything. */
    boolean isOneHand() {
        return isWhole(typed)
                && !typed.isSeveralHands()
                && !TableReader.asksOdds(input, typed.terms())
                && !input.text().matches("[\\d\\p{Punct} ]*|\\p{L}\\p{Ll}*")
                && typed.terms().stream()
                        .allMatch(term -> term instanceof Term.Cards
                                || term instanceof Term.Label
                                || LooseCards.isSpeaker(term)
                                || GameOptions.isAboutGame(term));
    }

    /** Whether it is a hold'em board and the word "nuts". */
    boolean asksForTheNuts() {
        List<String> otherWords = typed.terms().stream()
                .filter(term -> !(term instanceof Term.Cards || term instanceof Term.Label))
                .map(term -> term.word().lower())
                .toList();
        return otherWords.equals(List.of(NUTS)) && typed.isBoard();
    }

    Hints hints() {
        Deck deck = rulesOf(game(), new FirstRefusal()).deck();
        CardHints hints = new CardHints(input, typed.terms(), deck, request.language());
        return hints.suitOfLastCard()
                .filter(unused ->
                        typed.cards().size() < 2 || !hints.cardsSoFar().isEmpty())
                .orElseGet(() -> {
                    List<String> games = hints.notYetTyped(HINTED_GAMES);
                    List<String> cards =
                            typed.group().size() < mostCards() && typed.group().hasSuits()
                                    ? hints.unseenCards()
                                    : List.of();
                    return typed.group().size() >= fewestCards()
                            ? Hints.words(
                                    Optional.empty(),
                                    Stream.concat(games.stream(), cards.stream())
                                            .toList())
                            : Hints.words(
                                    progress(),
                                    Stream.concat(cards.stream(), games.stream())
                                            .toList());
                });
    }

    /** A wrong count shows only at the end, so any other fault comes before it. */
    static Refusal wrongCount(int cards, Variant game, Language language) {
        Text reason = WORDS.say(game == Variant.BADUGI ? "poker.count.badugi" : "poker.count", cards);
        return Refusal.of(CardError.CARD_COUNT, Referee.MAX_LINE_LENGTH, reason).withExample(example(game, language));
    }

    /** Empty where the text has a fault, so that its refusal shows instead. */
    private Optional<Text> progress() {
        faults.attempt(this::soFar);
        return faults.isEmpty()
                ? Optional.of(WORDS.say("hint.cards", typed.cards().size(), fewestCards(), CardNames.of(typed.cards())))
                : Optional.empty();
    }

    private Variant game() {
        return options.named().orElse(Variant.HOLDEM);
    }

    int fewestCards() {
        return game().order().cards();
    }

    private int mostCards() {
        return game() == Variant.BADUGI ? Badugi.SIZE : MAX_CARDS;
    }

    private boolean isWhole(LooseCards cards) {
        return cards.group().size() >= fewestCards() && cards.group().size() <= mostCards();
    }

    /** A hand is judged for low only if its text says so. */
    private Optional<Variant> chatsLowGame() {
        return request.settings()
                .find(GameOptions.GAME)
                .filter(game -> options.named().isEmpty() && game.order() != HandOrder.HIGH);
    }

    private List<Fix> asChatsGame() {
        return chatsLowGame().map(game -> Fix.of(input.text() + " game:" + Ids.of(game))).stream()
                .toList();
    }

    /** Whether other rules that hold these cards would call them something else. An unfinished hand still may. */
    private boolean changesTheHand(PokerRules rules, Stream<Evaluator> others) {
        if (!isWhole(typed)) {
            return true;
        }
        List<Card> cards = typed.cards();
        Category category = rules.evaluator().bestOf(cards).category();
        return others.filter(other -> cards.stream().allMatch(other.deck()::has))
                .anyMatch(other -> other.bestOf(cards).category() != category);
    }

    /** A chat's game counts here only for its cut deck. */
    private boolean holdsTheCards(Variant game) {
        return game.ranking() != Ranking.STANDARD
                && typed.cards().stream()
                        .allMatch(rulesOf(game, new FirstRefusal()).deck()::has);
    }

    private PokerRules rulesOf(Variant game, FirstRefusal found) {
        return options.rules(game, USUAL_TABLE, request.settings(), found);
    }

    private Refusal explained(Refusal refusal) {
        boolean isStartingHand = typed.group().size() == 2 && !typed.group().hasSuits();
        return isStartingHand
                ? refusal.withAdvice(
                        WORDS.say("card.starting-hand", typed.group().word().quoted()))
                : refusal;
    }

    private static String example(Variant game, Language language) {
        return WORDS.say(game == Variant.BADUGI ? "example.poker.badugi" : "example.poker")
                .plain(language);
    }
}
