package dev.arbitro.game.poker.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;
import java.util.Optional;

/** Tells whose a text is, when it comes with no command or with the wrong one. */
public final class DealRecognizer {

    private DealRecognizer() {}

    /** It takes two hands, or a question about odds. A whole board, or a game with none, is a showdown's. */
    public static Optional<CardCommand> commandOf(Input input, Request request) {
        List<Term> terms = CardScanner.WITH_RANGES.scan(input);
        boolean hasFrame = terms.stream()
                .anyMatch(term -> term.is(CardWord.VERSUS) || term.is(CardWord.BOARD) || term.is(CardWord.FLOP));
        boolean hasNotation = terms.stream().anyMatch(DealRecognizer::isNotation);
        // Chatter has digits and single letters too, and "aces and eights with a king kicker" only describes a hand.
        boolean hasRankWords = terms.stream()
                .anyMatch(term -> term.as(Cards.class).filter(Cards::isSpoken).isPresent());
        if (!hasFrame && !hasNotation && (!hasRankWords || namesAHand(terms))) {
            return Optional.empty();
        }
        DealParts showdown = new DealReader(CardCommand.SHOWDOWN, request).sketch(input);
        if (showdown.fits() && !hasRange(showdown)) {
            return Optional.of(CardCommand.SHOWDOWN);
        }
        DealParts odds = new DealReader(CardCommand.ODDS, request).sketch(input);
        boolean isAlone = odds.seats().stream().anyMatch(seat -> seat.word().isEmpty());
        boolean asksOdds = odds.options().asksOdds() && odds.boardSize() > 0 && odds.boardSize() < Hand.SIZE;
        return odds.fits() && (!isAlone || asksOdds) ? Optional.of(CardCommand.ODDS) : Optional.empty();
    }

    /** Whether the text has no hand that was typed card by card, so that the hands' names are all there is to judge. */
    public static boolean hasNoDeal(Input input) {
        List<Term> terms = CardScanner.WITH_STAKES.scan(input);
        return terms.stream().noneMatch(term -> isNotation(term) || term.is(Fault.class) || term.is(WildRule.class))
                && terms.stream()
                                .filter(term -> term.is(Cards.class) && !term.isIdle())
                                .count()
                        < Hand.SIZE;
    }

    public static boolean namesAHand(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.is(CardWord.HAND_NAME) || term.is(CardWord.FLUSH));
    }

    private static boolean isNotation(Term term) {
        return !term.is(Amount.class)
                && term.as(Cards.class)
                        .filter(cards -> cards.hasSuits() || (cards.size() > 1 && !cards.isSpoken()))
                        .isPresent();
    }

    private static boolean hasRange(DealParts parts) {
        return parts.pieces().stream().anyMatch(piece -> piece.range().isPresent());
    }
}
