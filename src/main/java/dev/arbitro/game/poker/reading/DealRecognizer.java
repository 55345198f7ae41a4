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

/** Tells whose a text is, when it comes with no command or with the wrong one. */
public record DealRecognizer(Input input, Request request, List<Term> terms) {

    public DealRecognizer(Input input, Request request) {
        this(input, request, CardScanner.WITH_STAKES.scan(input));
    }

    /** Two hands, with a whole board or in a game that has none. */
    public boolean isShowdown() {
        if (!mayBeDeal()) {
            return false;
        }
        DealParts parts = new DealReader(CardCommand.SHOWDOWN, request).sketch(input);
        return parts.fits()
                && parts.pieces().stream().allMatch(piece -> piece.range().isEmpty());
    }

    /** Any other two hands, or one with a question about its odds. */
    public boolean isOdds() {
        if (!mayBeDeal()) {
            return false;
        }
        DealParts parts = new DealReader(CardCommand.ODDS, request).sketch(input);
        boolean isAlone = parts.seats().stream().anyMatch(seat -> seat.word().isEmpty());
        boolean asksOdds = has(CardWord.ASKS_ODDS) && parts.boardSize() > 0 && parts.boardSize() < Hand.SIZE;
        return parts.fits() && (!isAlone || asksOdds) && !isShowdown();
    }

    /** Whether the text has no hand that was typed card by card, so that the hands' names are all there is to judge. */
    public boolean hasNoDeal() {
        return terms.stream().noneMatch(term -> isNotation(term) || term.is(Fault.class) || term.is(WildRule.class))
                && terms.stream()
                                .filter(term -> term.is(Cards.class) && !term.isIdle())
                                .count()
                        < Hand.SIZE;
    }

    /** Chatter has digits and single letters too, and "aces and eights with a king kicker" only describes a hand. */
    private boolean mayBeDeal() {
        boolean hasRankWords = terms.stream()
                .anyMatch(term -> term.as(Cards.class).filter(Cards::isSpoken).isPresent());
        return has(CardWord.VERSUS)
                || has(CardWord.BOARD)
                || has(CardWord.FLOP)
                || terms.stream().anyMatch(DealRecognizer::isNotation)
                || (hasRankWords && !has(CardWord.HAND_NAME) && !has(CardWord.FLUSH));
    }

    private boolean has(CardWord word) {
        return terms.stream().anyMatch(term -> term.is(word));
    }

    private static boolean isNotation(Term term) {
        return !term.is(Amount.class)
                && term.as(Cards.class)
                        .filter(cards -> cards.hasSuits() || (cards.size() > 1 && !cards.isSpoken()))
                        .isPresent();
    }
}
