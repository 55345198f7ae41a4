package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.CommandLine;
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
import dev.arbitro.game.poker.reading.scan.TypedCard;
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
    private final LooseCards typed;
    private final List<Card> cards;
    private final Settings settings;
    private final Language language;
    private final GameCheck decks;
    private final Variant game;

    /** The chat's game, if the text names none. */
    private final Optional<Variant> chats;

    HandCheck(DealParts parts) {
        this.parts = parts;
        typed = LooseCards.of(parts);
        cards = typed.cards();
        settings = parts.request().settings();
        language = parts.request().language();
        decks = new GameCheck(parts.options(), settings);
        game = parts.options().game().orElse(Variant.HOLDEM);
        chats = parts.options().game().isPresent() ? Optional.empty() : settings.find(CardSettings.GAME);
    }

    /** A whole hand, or no cards. */
    HandQuery whole() {
        if (parts.fits() || game.selection() == Selection.TWO_AND_THREE) {
            return omaha();
        }
        boolean hasOptions = parts.options().game().isPresent()
                || !parts.options().wilds().terms().isEmpty();
        boolean opensDialogue = cards.isEmpty() && (parts.input().isEmpty() || hasOptions);
        if (isShort() && !opensDialogue) {
            List<Fix> asLow = chatsLowGame().stream()
                    .map(low -> Fix.of(parts.input().text() + " game:" + Ids.of(low)))
                    .toList();
            typed.faults().add(wrongCount(cards.size(), game, language).withRepairs(() -> asLow));
        }
        return soFar();
    }

    /** A hand that may be unfinished. The chat's game counts here only for its cut deck. */
    HandQuery soFar() {
        boolean speaksOfWilds = parts.options().wilds().declaration().isPresent()
                || cards.stream().anyMatch(Card::isJoker);
        Optional<Variant> cut = chats.filter(usual -> usual.ranking() != Ranking.STANDARD)
                .filter(usual -> usual.takesWilds() || !speaksOfWilds)
                .filter(usual -> cards.stream().allMatch(deckOf(usual)::has));
        PokerRules rules = checked(cut.orElse(game));
        if (cards.size() > mostCards()) {
            typed.faults().add(wrongCount(cards.size(), game, language));
        }
        if (game == Variant.BADUGI && !typed.hasSuits()) {
            typed.faults().add(Refusal.of(CardError.BAD_CARD, 0, WORDS.say("card.badugi-suits")));
        }
        typed.faults()
                .throwFirst(refusal -> explained(refusal)
                        .withRepairs(() -> decks.largerDeck(rules, parts))
                        .withExample(example(game, language)));

        List<Text> notes =
                new ArrayList<>(game.order().seesSuits() ? typed.dealer().assumptions(false) : List.of());
        chatsLowGame()
                .ifPresent(low -> notes.add(WORDS.say("assumed.high", PokerWords.game(low), Text.code(Ids.of(low)))));
        if (cut.isPresent() && changesTheHand(rules, Stream.of(Evaluator.STANDARD))) {
            notes.add(WORDS.say("assumed.game.setting", PokerWords.game(cut.get())));
        }
        Deck deck = rules.deck();
        Stream<Evaluator> otherDecks = CardSettings.CUT_DECKS.stream().map(one -> new Evaluator(one, rules.ranking()));
        if (decks.guessesDeck(rules) && changesTheHand(rules, otherDecks)) {
            notes.add(WORDS.say("assumed.deck", deck.size(), deck.lowest().value()));
        }
        return new HandQuery(rules, cards, List.of(), cut.isPresent() ? Deck.FULL : deck, notes, settings);
    }

    Deck deck() {
        return deckOf(game);
    }

    boolean isShort() {
        return cards.size() < game.order().cards();
    }

    boolean isWhole() {
        return !isShort() && cards.size() <= mostCards();
    }

    boolean takesMore() {
        return cards.size() < mostCards() && typed.hasSuits();
    }

    /** A wrong count shows only at the end, so any other fault comes before it. */
    static Refusal wrongCount(int cards, Variant game, Language language) {
        String key = game == Variant.BADUGI || game == Variant.TELESINA ? "poker.count." + Ids.of(game) : "poker.count";
        return Refusal.of(CardError.CARD_COUNT, CommandLine.MAX_LINE_LENGTH, WORDS.say(key, cards))
                .withExample(example(game, language));
    }

    /** Omaha's hand depends on which cards are the board. */
    private HandQuery omaha() {
        PokerRules rules = checked(parts.game());
        List<Card> own = new ArrayList<>();
        List<Card> board = new ArrayList<>();
        for (Pile pile : parts.piles()) {
            int dealt = own.size() + board.size();
            (pile.role().isFirstBoard() ? board : own).addAll(cards.subList(dealt, dealt + pile.size()));
        }
        int end = parts.input().end();
        if (board.isEmpty()) {
            // The first four cards are the likeliest to be the hand.
            List<Fix> labelled = parts.cards().stream()
                    .skip(rules.variant().minCards())
                    .limit(1)
                    .map(TypedCard::word)
                    .map(card -> Fix.replacing(card, " board:" + card.text()))
                    .toList();
            typed.faults()
                    .add(Refusal.of(CommonError.BAD_OPTION, end, WORDS.say("omaha.no-board"))
                            .withRepairs(() -> labelled));
        } else if (!parts.fits()) {
            typed.faults()
                    .add(Refusal.of(CardError.CARD_COUNT, end, WORDS.say("omaha.count", own.size(), board.size())));
        }
        typed.faults()
                .throwFirst(refusal ->
                        refusal.withExample(WORDS.say("example.poker.omaha").plain(language)));
        List<Text> notes = new ArrayList<>(typed.dealer().assumptions(false));
        chats.ifPresent(usual -> notes.add(WORDS.say("assumed.game.setting", PokerWords.game(usual))));
        return new HandQuery(rules, own, board, rules.deck(), notes, settings);
    }

    /** Checks the cards, and settles the deck and what is wild. */
    private PokerRules checked(Variant played) {
        PokerRules rules = decks.rules(played, USUAL_TABLE, typed.faults());
        typed.checkSpelling();
        typed.dealer().deal(typed.asOnePile(), 0, rules.deck());
        return new WildCheck(parts, typed.dealer(), typed.faults()).applyTo(rules);
    }

    private Deck deckOf(Variant played) {
        return decks.rules(played, USUAL_TABLE, new Faults()).deck();
    }

    private int mostCards() {
        return switch (game) {
            case BADUGI -> Badugi.SIZE;
            case TELESINA -> Hand.SIZE + 1;
            default -> MAX_CARDS;
        };
    }

    /** A hand is judged for low only if its text says so. */
    private Optional<Variant> chatsLowGame() {
        return chats.filter(usual -> usual.order() != HandOrder.HIGH);
    }

    /** Whether other rules that hold these cards would call them something else. An unfinished hand still may. */
    private boolean changesTheHand(PokerRules rules, Stream<Evaluator> others) {
        if (!isWhole() || !rules.wilds().isNone()) {
            return true;
        }

        Category category = rules.evaluator().bestOf(cards).category();
        return others.filter(other -> cards.stream().allMatch(other.deck()::has))
                .anyMatch(other -> other.bestOf(cards).category() != category);
    }

    private Refusal explained(Refusal refusal) {
        Pile all = typed.asOnePile();
        return all.mayBeRange()
                ? refusal.withAdvice(
                        WORDS.say("card.starting-hand", all.cardsWord().quoted()))
                : refusal;
    }

    private static String example(Variant game, Language language) {
        return WORDS.say(game == Variant.BADUGI ? "example.poker.badugi" : "example.poker")
                .plain(language);
    }
}
