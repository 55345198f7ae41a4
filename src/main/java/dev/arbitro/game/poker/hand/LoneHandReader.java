package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.CardHints;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.DealRecognizer;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the text of {@code /poker}: the seats and boards of any deal, of which there must be one hand. */
final class LoneHandReader {

    /** Those in which a hand is judged otherwise than in hold'em. */
    private static final List<String> HINTED_GAMES = Stream.of(Variant.values())
            .filter(game -> game.selection() == Selection.ANY_FIVE)
            .filter(game -> game.ranking() != Ranking.STANDARD || !game.shares().equals(List.of(HandOrder.HIGH)))
            .map(game -> "game:" + Ids.of(game))
            .toList();

    private final Input input;
    private final Request request;
    private final DealReader reader;

    LoneHandReader(Input input, Request request) {
        this.input = input;
        this.request = request;
        this.reader = new DealReader(CardCommand.POKER, request);
    }

    /** A whole hand, or no cards. */
    HandQuery whole() {
        return reader.stages().read(input, parts -> new HandCheck(parts, input, request).whole(), HandQuery::text);
    }

    /** A hand that may be unfinished. */
    HandQuery soFar() {
        return reader.stages().read(input, parts -> new HandCheck(parts, input, request).soFar(), HandQuery::text);
    }

    /** Whether it is one hand's worth of cards and nothing else. Digits alone could be anything. */
    boolean isOneHand() {
        Reading<DealParts> reading = reader.stages().sketch(input);
        DealParts parts = reading.parts();
        List<Cards> pieces = parts.pieces();
        boolean isSeveralHands = pieces.size() >= 2
                && pieces.stream().allMatch(piece -> piece.size() > 1 && piece.hasSuits())
                && pieces.get(0).size() == pieces.get(1).size();
        return reading.unused().stream().allMatch(term -> term.is(Fault.class))
                && new HandCheck(parts, input, request).isWhole()
                && !isSeveralHands
                && !(parts.options().asksOdds() && parts.boardSize() > 0)
                && !input.text().matches("[\\d\\p{Punct} ]*|\\p{L}\\p{Ll}*");
    }

    /** Whether it is a hold'em board and the word "nuts". */
    boolean asksForTheNuts() {
        Reading<DealParts> reading = reader.stages().sketch(input);
        return reading.unused().stream().anyMatch(term -> term.is(CardWord.NUTS))
                && reading.unused().stream().allMatch(term -> term.is(CardWord.NUTS) || term.is(Common.ASKS))
                && LooseCards.of(reading.parts(), request.language()).isBoard();
    }

    /** Whether it has no cards, or names a hand and speaks of cards only in words: "is four hearts and a spade a flush". */
    boolean isQuestion() {
        List<Cards> pieces = reader.sketch(input).pieces();
        return pieces.isEmpty()
                || (pieces.stream().allMatch(Cards::isSpoken)
                        && DealRecognizer.namesAHand(CardScanner.WITH_RANGES.scan(input)));
    }

    /** A whole hand replaces the old cards, and fewer are added to them. */
    List<String> corrected(Input reply) {
        Reading<DealParts> correction = reader.stages().sketch(reply);
        DealParts old = reader.sketch(input);
        boolean replacesCards =
                correction.parts().pieces().stream().mapToInt(Cards::size).sum()
                        >= old.options().game().orElse(Variant.HOLDEM).order().cards();
        Input kept = replacesCards
                ? Input.of(input.without(old.piles().stream().map(Pile::word).toList()))
                : input;
        return reader.stages().corrected(kept, reply);
    }

    Hints hints() {
        HandCheck hand = new HandCheck(reader.sketch(input), input, request);
        CardHints hints = new CardHints(reader, input, unused -> hand.deck());
        return hints.suitOfLastCard().orElseGet(() -> {
            List<String> games = hints.notYetTyped(HINTED_GAMES);
            List<String> cards = hand.takesMore() ? hints.unseenCards() : List.of();
            return hand.isShort()
                    ? Hints.words(
                            progress(),
                            Stream.concat(cards.stream(), games.stream()).toList())
                    : Hints.words(
                            Optional.empty(),
                            Stream.concat(games.stream(), cards.stream()).toList());
        });
    }

    static Refusal wrongCount(int cards, Variant game, Language language) {
        return HandCheck.wrongCount(cards, game, language);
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
