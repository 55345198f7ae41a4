package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.CardHints;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.DealRecognizer;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the text of {@code /poker}: the seats and boards of any deal, of which there must be one hand. */
record LoneHandReader(Input input, Request request) {

    /** Those in which a hand is judged otherwise than in hold'em. */
    private static final List<String> HINTED_GAMES = Stream.of(Variant.values())
            .filter(game -> game.selection() == Selection.ANY_FIVE)
            .filter(game -> game.ranking() != Ranking.STANDARD || !game.shares().equals(List.of(HandOrder.HIGH)))
            .map(game -> "game:" + Ids.of(game))
            .toList();

    /** A whole hand, or no cards. */
    HandQuery whole() {
        return stages().read(input, parts -> new HandCheck(parts).whole(), HandQuery::text);
    }

    /** A hand that may be unfinished. */
    HandQuery soFar() {
        return stages().read(input, parts -> new HandCheck(parts).soFar(), HandQuery::text);
    }

    boolean isRecognized() {
        return DealRecognizer.sketch(CardCommand.POKER, input, request)
                .filter(reading -> isOneHand(reading) || asksForTheNuts(reading))
                .isPresent();
    }

    boolean asksForTheNuts() {
        return asksForTheNuts(stages().sketch(input));
    }

    /** Whether it is one hand's worth of cards and nothing else. Digits alone could be anything. */
    private boolean isOneHand(Reading<DealParts> reading) {
        DealParts parts = reading.parts();
        List<Cards> pieces = parts.pieces();
        boolean isSeveralHands = pieces.size() >= 2
                && pieces.stream().allMatch(piece -> piece.size() > 1 && piece.hasSuits())
                && pieces.get(0).size() == pieces.get(1).size();
        return reading.unused().stream().allMatch(term -> term.is(Fault.class))
                && new HandCheck(parts).isWhole()
                && !isSeveralHands
                && !(parts.options().has(CardWord.ASKS_ODDS) && parts.boardSize() > 0)
                && !input.text().matches("[\\d\\p{Punct} ]*|\\p{L}\\p{Ll}*");
    }

    /** Whether it is a hold'em board and the word "nuts". */
    private static boolean asksForTheNuts(Reading<DealParts> reading) {
        return reading.unused().stream().anyMatch(term -> term.is(CardWord.NUTS))
                && reading.unused().stream().allMatch(term -> term.is(CardWord.NUTS) || term.is(Common.ASKS))
                && LooseCards.of(reading.parts()).isBoard();
    }

    /** Whether it has no cards, or names a hand and speaks of cards only in words: "is four hearts and a spade a flush". */
    boolean isQuestion() {
        DealParts parts = stages().sketch(input).parts();
        return parts.pieces().stream()
                .allMatch(piece -> piece.isSpoken() && parts.options().namesAHand());
    }

    /** A whole hand replaces the old cards, and fewer are added to them. */
    List<String> corrected(Input reply) {
        DealParts old = stages().sketch(input).parts();
        int whole = old.options().game().orElse(Variant.HOLDEM).order().cards();
        boolean replacesCards = stages().sketch(reply).parts().cards().size() >= whole;
        List<Word> cards = old.piles().stream().map(Pile::word).toList();
        return stages().corrected(replacesCards ? Input.of(input.without(cards)) : input, reply);
    }

    Hints hints() {
        DealReader reader = new DealReader(CardCommand.POKER, request);
        HandCheck hand = new HandCheck(reader.sketch(input));
        CardHints hints = new CardHints(reader, input, hand.deck());
        List<String> words = new ArrayList<>(hints.notYetTyped(HINTED_GAMES));
        if (hand.takesMore()) {
            words.addAll(hand.isShort() ? 0 : words.size(), hints.unseenCards());
        }
        return hints.suitOfLastCard()
                .orElseGet(() -> Hints.words(hand.isShort() ? progress() : Optional.empty(), words));
    }

    private Reader<DealParts> stages() {
        return new DealReader(CardCommand.POKER, request).stages();
    }

    /** Empty where the text has a fault, so that its refusal shows instead. */
    private Optional<Text> progress() {
        try {
            HandQuery hand = soFar();
            return Optional.of(
                    WORDS.say("hint.cards", hand.cards().size(), hand.fewestCards(), CardNames.of(hand.cards())));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }
}
