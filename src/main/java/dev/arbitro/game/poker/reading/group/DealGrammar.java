package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.Request;
import dev.arbitro.core.reading.group.Grammar;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.SlipLexer;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.regex.Pattern;

/** The grammar of every command that takes cards: its options, then its piles of cards, then their layout. */
public record DealGrammar(CardCommand command, Request request) implements Grammar<DealParts> {

    /** In {@code /poker} an unknown word this short was meant for a card. */
    private static final int CARD_LENGTH = 2;

    @Override
    public DealParts group(Terms terms) {
        DealOptions options = new DealOptions(command, terms, command.usualGame(request));
        CardChoice choice = new CardChoice(command, terms, request.language());
        boolean readsStakes = command == CardCommand.SHOWDOWN && isStakesAlone(terms, options);
        List<Pile> typed = PileGrammar.read(command, terms, choice, options, readsStakes);
        // An "A" among the numbers is a card after all.
        boolean isStakesAlone =
                readsStakes && typed.stream().allMatch(pile -> pile.pieces().isEmpty());
        if (command == CardCommand.ODDS) {
            typed = RangeLists.joined(typed, options.game().orElse(command.usualGame(request)));
        }
        takeRemarks(terms, typed);
        int firstLeftOver = terms.rest().stream()
                .filter(term -> !term.isIdle())
                .mapToInt(Term::position)
                .findFirst()
                .orElse(Integer.MAX_VALUE);

        Layouts layouts = new Layouts(command, typed, terms.input());
        List<Variant> games = options.game().map(List::of).orElseGet(() -> command.likelyGames(request));
        List<Layouts.Layout> fitting = isStakesAlone ? List.of() : layouts.likeliest(games);
        int chosen = 0;
        while (chosen < fitting.size() - 1 && !terms.either()) {
            chosen++;
        }
        Layouts.Layout layout = fitting.isEmpty() ? layouts.asTyped(games) : fitting.get(chosen);
        layout.piles().forEach(pile -> noteTopics(terms, pile));
        return new DealParts(
                command,
                terms.input(),
                request,
                options,
                layout.game(),
                layout.piles(),
                !fitting.isEmpty(),
                isStakesAlone,
                firstLeftOver);
    }

    /** With no board and no cards, a number is a stake; unless it is a whole hand of a game that is spoken of. */
    private boolean isStakesAlone(Terms terms, DealOptions options) {
        List<Term> rest = terms.rest();
        for (Term term : rest) {
            boolean isCards = term.is(Cards.class)
                    && !term.is(Amount.class)
                    && !term.isIdle()
                    && (!Seating.mayBeName(term) || isHandBeforeChips(term));
            boolean isLabel = term.is(Role.class) && !term.is(CardWord.FOLD);
            if (isCards || isLabel || term.is(Fault.class)) {
                return false;
            }
        }
        boolean hasVersus = rest.stream().anyMatch(term -> term.is(CardWord.VERSUS));
        Variant game = options.game().orElse(hasVersus ? Variant.DRAW : command.usualGame(request));
        Pattern wholeHand = Pattern.compile("[2-9]{" + game.minCards() + "}");
        boolean hasHand = !game.hasBoard()
                && rest.stream().map(term -> term.word().text()).anyMatch(wholeHand.asMatchPredicate());
        return !hasHand
                && (options.amount(Common.EACH).isPresent() || rest.stream().anyMatch(term -> term.is(Amount.class)));
    }

    /** The colon after {@code Anna:AhKh:50} does not make her cards a name. */
    private static boolean isHandBeforeChips(Term term) {
        return term.as(Cards.class)
                .filter(cards -> cards.size() > 1 && (cards.hasSuits() || Seating.isValue(term)))
                .isPresent();
    }

    /** The name of a hand adds nothing to its cards, unless it speaks of suits that they lack. */
    private void takeRemarks(Terms terms, List<Pile> piles) {
        boolean hasSuits = piles.stream().allMatch(Pile::hasSuits);
        boolean hasNoSuits =
                piles.stream().flatMap(pile -> pile.pieces().stream()).noneMatch(Cards::hasSuits);
        terms.takeAll(term -> term.is(Common.ME)
                || term.is(CardWord.HAND_NAME)
                || term.is(hasSuits ? CardWord.FLUSH : CardWord.OFFSUIT)
                || (term.is(CardWord.NO_FLUSH) && command != CardCommand.ODDS && hasNoSuits));
        if (command == CardCommand.POKER) {
            terms.takeAll(term -> term.word().length() == CARD_LENGTH && Seating.isBare(term))
                    .forEach(term -> terms.fault(SlipLexer.notACard(term.word())));
        }
    }

    /** Ranks with no owner say nothing, since "a" and "2" are also plain English. */
    private static void noteTopics(Terms terms, Pile pile) {
        if (pile.role() == Role.BOARD) {
            boolean isFlop =
                    pile.owner().filter(label -> label.lower().endsWith("flop")).isPresent();
            terms.says(isFlop ? CardWord.FLOP : Role.BOARD, pile.word());
            List<TypedCard> cards = pile.cards();
            for (int index = 3; index < Math.min(cards.size(), Hand.SIZE); index++) {
                terms.says(index == 3 ? Role.TURN : Role.RIVER, cards.get(index).word());
            }
        } else if (pile.role() != Role.SEAT) {
            terms.says(pile.role(), pile.word());
        } else if (pile.isNamed() || pile.hasSuits()) {
            terms.says(pile.word(), pile.word());
        }
    }
}
