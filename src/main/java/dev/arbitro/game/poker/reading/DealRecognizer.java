package dev.arbitro.game.poker.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells whose a text is, when it comes with no command or with the wrong one. */
public final class DealRecognizer {
    /** More than a whole deck takes when it is spelled out, and than a list of every starting hand. */
    private static final int MAX_WORDS = 200;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+");

    private DealRecognizer() {}

    /** The likeliest reading of a text that is short enough to be a deal. */
    public static Optional<Reading<DealParts>> sketch(CardCommand command, Input input, Request request) {
        return WORD.matcher(input.text()).results().count() < MAX_WORDS
                ? Optional.of(new DealReader(command, request).stages().sketch(input))
                : Optional.empty();
    }

    /** Two hands, with a whole board or in a game that has none. */
    public static boolean isShowdown(Input input, Request request) {
        return deal(CardCommand.SHOWDOWN, input, request)
                .filter(parts ->
                        parts.pieces().stream().allMatch(piece -> piece.range().isEmpty()))
                .isPresent();
    }

    /** Any other two hands, or one with a question about its odds. */
    public static boolean isOdds(Input input, Request request) {
        return deal(CardCommand.ODDS, input, request)
                        .filter(parts -> asksOdds(parts)
                                || parts.seats().stream()
                                        .noneMatch(seat -> seat.word().isEmpty()))
                        .isPresent()
                && !isShowdown(input, request);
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

    private static Optional<DealParts> deal(CardCommand command, Input input, Request request) {
        return sketch(command, input, request)
                .map(Reading::parts)
                .filter(parts -> parts.fits() && mayBeDeal(parts.options()));
    }

    private static boolean asksOdds(DealParts parts) {
        return parts.options().has(CardWord.ASKS_ODDS) && parts.boardSize() > 0 && parts.boardSize() < Hand.SIZE;
    }

    /** Chatter has digits and single letters too, and "aces and eights with a king kicker" only describes a hand. */
    private static boolean mayBeDeal(DealOptions words) {
        boolean hasRankWords = words.hasAny(
                term -> term.as(Cards.class).filter(Cards::isSpoken).isPresent());
        return words.has(CardWord.VERSUS)
                || words.has(Role.BOARD)
                || words.hasAny(DealRecognizer::isNotation)
                || (hasRankWords && !words.namesAHand());
    }

    private static boolean isNotation(Term term) {
        return !term.is(Amount.class)
                && term.as(Cards.class)
                        .filter(cards -> cards.hasSuits() || (cards.size() > 1 && !cards.isSpoken()))
                        .isPresent();
    }
}
