package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.check.GameCheck;
import dev.arbitro.game.poker.reading.check.WildCheck;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.Badugi;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the parts of {@code /poker} into one hand, or refuses them with their first fault. */
final class HandCheck {

    private static final int MAX_CARDS = 7;

    /** Whose deck a lone Italian hand is assumed to come from. */
    private static final int USUAL_TABLE = 4;

    private final DealParts parts;
    private final Input input;
    private final Request request;
    private final LooseCards typed;
    private final GameCheck decks;
    private final Optional<Variant> named;

    /** The chat's game, if the text names none. */
    private final Optional<Variant> chats;

    private final Faults faults = new Faults();

    HandCheck(DealParts parts, Input input, Request request) {
        this.parts = parts;
        this.input = input;
        this.request = request;
        typed = LooseCards.of(parts, request.language());
        decks = new GameCheck(parts.options(), request.settings());
        named = parts.options().game();
        chats = request.settings().find(CardSettings.GAME).filter(game -> named.isEmpty());
    }

    /** A whole hand, or no cards. */
    HandQuery whole() {
        if (parts.fits() || game().selection() == Selection.TWO_AND_THREE) {
            return omaha();
        }
        boolean opensDialogue = typed.cards().isEmpty()
                && (input.isEmpty()
                        || named.isPresent()
                        || !parts.options().wilds().words().isEmpty());
        if (isShort() && !opensDialogue) {
            faults.add(wrongCount(typed.cards().size(), game(), request.language())
                    .withRepairs(() ->
                            chatsLowGame().map(game -> Fix.of(input.text() + " game:" + Ids.of(game))).stream()
                                    .toList()));
        }
        return soFar();
    }

    /** A hand that may be unfinished. The chat's game counts here only for its cut deck. */
    HandQuery soFar() {
        Optional<Variant> cut = chats.filter(game -> game.ranking() != Ranking.STANDARD
                && (game.takesWilds() || !speaksOfWilds())
                && typed.cards().stream()
                        .allMatch(decks.rules(game, USUAL_TABLE, new Faults()).deck()::has));
        PokerRules rules = checked(decks.rules(cut.orElse(game()), USUAL_TABLE, faults));
        if (typed.cards().size() > mostCards()) {
            faults.add(wrongCount(typed.cards().size(), game(), request.language()));
        }
        if (game() == Variant.BADUGI && !typed.hasSuits()) {
            faults.add(Refusal.of(CardError.BAD_CARD, 0, WORDS.say("card.badugi-suits")));
        }
        faults.throwFirst(refusal -> explained(refusal)
                .withRepairs(() -> decks.largerDeck(rules, parts.pieces(), input))
                .withExample(example(game(), request.language())));

        List<Text> assumptions =
                new ArrayList<>(game().order().seesSuits() ? typed.dealer().assumptions(false) : List.of());
        chatsLowGame()
                .ifPresent(game ->
                        assumptions.add(WORDS.say("assumed.high", PokerWords.game(game), Text.code(Ids.of(game)))));
        cut.filter(game -> changesTheHand(rules, Stream.of(Evaluator.STANDARD)))
                .ifPresent(game -> assumptions.add(WORDS.say("assumed.game.setting", PokerWords.game(game))));
        if (decks.guessesDeck(rules)
                && changesTheHand(
                        rules, CardSettings.CUT_DECKS.stream().map(deck -> new Evaluator(deck, rules.ranking())))) {
            assumptions.add(WORDS.say(
                    "assumed.deck", rules.deck().size(), rules.deck().lowest().value()));
        }
        return new HandQuery(
                rules,
                typed.cards(),
                List.of(),
                cut.isPresent() ? Deck.FULL : rules.deck(),
                assumptions,
                request.settings());
    }

    Deck deck() {
        return decks.rules(game(), USUAL_TABLE, new Faults()).deck();
    }

    boolean isShort() {
        return typed.cards().size() < game().order().cards();
    }

    boolean isWhole() {
        return !isShort() && typed.cards().size() <= mostCards();
    }

    boolean takesMore() {
        return typed.cards().size() < mostCards() && typed.hasSuits();
    }

    /** A wrong count shows only at the end, so any other fault comes before it. */
    static Refusal wrongCount(int cards, Variant game, Language language) {
        Text reason = WORDS.say(
                game == Variant.BADUGI || game == Variant.TELESINA ? "poker.count." + Ids.of(game) : "poker.count",
                cards);
        return Refusal.of(CardError.CARD_COUNT, CommandLine.MAX_LINE_LENGTH, reason)
                .withExample(example(game, language));
    }

    /** Omaha's hand depends on which cards are the board. */
    private HandQuery omaha() {
        PokerRules rules = checked(decks.rules(parts.game(), PokerRules.MIN_PLAYERS, faults));
        List<Card> own = new ArrayList<>();
        List<Card> board = new ArrayList<>();
        int dealt = 0;
        for (Pile pile : parts.piles()) {
            (pile.role().isFirstBoard() ? board : own).addAll(typed.cards().subList(dealt, dealt + pile.size()));
            dealt += pile.size();
        }
        if (board.isEmpty()) {
            // The first four cards are the likeliest to be the hand.
            faults.add(Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("omaha.no-board"))
                    .withRepairs(() -> parts.pieces().stream()
                            .flatMap(piece -> piece.cards().stream())
                            .skip(rules.variant().minCards())
                            .limit(1)
                            .map(card -> Fix.replacing(
                                    card.word(), " board:" + card.word().text()))
                            .toList()));
        } else if (!parts.fits()) {
            faults.add(
                    Refusal.of(CardError.CARD_COUNT, input.end(), WORDS.say("omaha.count", own.size(), board.size())));
        }
        faults.throwFirst(
                refusal -> refusal.withExample(WORDS.say("example.poker.omaha").plain(request.language())));
        List<Text> assumptions = new ArrayList<>(typed.dealer().assumptions(false));
        chats.ifPresent(game -> assumptions.add(WORDS.say("assumed.game.setting", PokerWords.game(game))));
        return new HandQuery(rules, own, board, rules.deck(), assumptions, request.settings());
    }

    /** Checks the cards, and adds what is wild. */
    private PokerRules checked(PokerRules rules) {
        typed.checkSpelling(faults);
        typed.asOnePile().ifPresent(pile -> typed.dealer().deal(pile, pile.cards(), rules.deck(), faults));
        return new WildCheck(parts, typed.dealer(), input, request.settings(), faults).applyTo(rules);
    }

    private boolean speaksOfWilds() {
        return parts.options().wilds().declaration().isPresent()
                || typed.cards().stream().anyMatch(Card::isJoker);
    }

    private Variant game() {
        return named.orElse(Variant.HOLDEM);
    }

    private int mostCards() {
        return switch (game()) {
            case BADUGI -> Badugi.SIZE;
            case TELESINA -> Hand.SIZE + 1;
            default -> MAX_CARDS;
        };
    }

    /** A hand is judged for low only if its text says so. */
    private Optional<Variant> chatsLowGame() {
        return chats.filter(game -> game.order() != HandOrder.HIGH);
    }

    /** Whether other rules that hold these cards would call them something else. An unfinished hand still may. */
    private boolean changesTheHand(PokerRules rules, Stream<Evaluator> others) {
        if (!isWhole() || !rules.wilds().isNone()) {
            return true;
        }
        List<Card> cards = typed.cards();
        Category category = rules.evaluator().bestOf(cards).category();
        return others.filter(other -> cards.stream().allMatch(other.deck()::has))
                .anyMatch(other -> other.bestOf(cards).category() != category);
    }

    private Refusal explained(Refusal refusal) {
        return typed.asOnePile()
                .filter(Pile::mayBeRange)
                .map(pile -> refusal.withAdvice(
                        WORDS.say("card.starting-hand", pile.cardsWord().quoted())))
                .orElse(refusal);
    }

    private static String example(Variant game, Language language) {
        return WORDS.say(game == Variant.BADUGI ? "example.poker.badugi" : "example.poker")
                .plain(language);
    }
}
