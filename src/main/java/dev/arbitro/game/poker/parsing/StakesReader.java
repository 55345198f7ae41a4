package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Reads stakes alone: {@code Anna 120, Bruno 300, Carla folds 40}. With no board and no cards, a number is a stake. */
public final class StakesReader {
    private final Input input;
    private final Request request;
    private final FirstRefusal faults = new FirstRefusal();
    private final MoneyOptions money = new MoneyOptions();
    private final GameOptions game = new GameOptions(TableCommand.SHOWDOWN.games());
    private final List<Seat> seats = new ArrayList<>();

    private StakesReader(Input input, Request request) {
        this.input = input;
        this.request = request;
    }

    /** Empty if the text has cards, or no amount. */
    public static Optional<StakesQuery> read(Input input, Request request) {
        List<Term> terms = TermGrammar.ofStakes(input);
        if (terms.stream().anyMatch(term -> term instanceof Term.Cards || term instanceof Term.Label)
                || terms.stream().noneMatch(StakesReader::isStake)) {
            return Optional.empty();
        }
        StakesReader reader = new StakesReader(input, request);
        for (int index = 0; index < terms.size(); index++) {
            Term term = terms.get(index);
            boolean chipsFollow = index + 1 < terms.size() && terms.get(index + 1) instanceof Term.Chips;
            reader.faults.attempt(() -> reader.take(term, chipsFollow));
        }
        return reader.hasAHandOfTheGame() ? Optional.empty() : Optional.of(reader.query());
    }

    /**
     * Digits such as {@code 23456} also make a deal with no suits. They are stakes all the same, unless the text has a
     * {@code vs}, or the text or the chat names the game that they fit.
     */
    public static Optional<StakesQuery> insteadOf(TableQuery deal, Input input, Request request) {
        boolean isGuess = deal.board().isEmpty()
                && deal.isGameAssumed()
                && deal.rules().variant() != TableCommand.SHOWDOWN.usualGame(request)
                && deal.players().stream()
                        .flatMap(player -> player.cards().stream())
                        .noneMatch(Card::hasSuit)
                && TermGrammar.ofStakes(input).stream().noneMatch(Term.Versus.class::isInstance);
        return isGuess ? tryRead(input, request) : Optional.empty();
    }

    static Optional<StakesQuery> tryRead(Input input, Request request) {
        try {
            return read(input, request);
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }

    private static boolean isStake(Term term) {
        return term instanceof Term.Chips || (term instanceof Term.Option option && option.keyword() == Keyword.EACH);
    }

    private void take(Term term, boolean chipsFollow) {
        if (term instanceof Term.Name name) {
            begin(Optional.of(name.word()), term);
        } else if (term instanceof Term.Chips) {
            change(seat -> seat.chips().isEmpty(), term, seat -> seat.withChips(Optional.of(term.word())));
        } else if (term instanceof Term.Fold) {
            change(seat -> !seat.folded() && (seat.chips().isEmpty() || !chipsFollow), term, Seat::afterFolding);
        } else if (term instanceof Term.Fault fault) {
            faults.add(fault.refusal());
        } else if (term instanceof Term.Option option && MoneyOptions.isAboutMoney(option)) {
            money.take(option);
        } else if (GameOptions.isAboutGame(term)) {
            game.take(term);
        }
    }

    /** Changes the last seat if the term can be about it, and otherwise a new one with no name. */
    private void change(Predicate<Seat> fits, Term term, UnaryOperator<Seat> change) {
        if (seats.isEmpty() || !fits.test(seats.get(seats.size() - 1))) {
            begin(Optional.empty(), term);
        }
        seats.add(change.apply(seats.remove(seats.size() - 1)));
    }

    private void begin(Optional<Word> name, Term first) {
        seats.add(Seat.beforeShowing(name, seats.size(), first.word().position(), request));
    }

    /** In {@code lowball Anna 75432 Bruno 8643}, Bruno lacks a card. */
    private boolean hasAHandOfTheGame() {
        return game.named().filter(variant -> !variant.hasBoard()).stream()
                .anyMatch(variant -> seats.stream()
                        .flatMap(seat -> seat.chips().stream())
                        .anyMatch(amount -> amount.text().matches("[2-9]{" + variant.minCards() + "}")));
    }

    private StakesQuery query() {
        List<Seat> staked = seats.stream().map(money::staked).toList();
        checkStakes(staked);
        new SeatChecks(TableCommand.SHOWDOWN, staked, input, faults).run();
        faults.throwFirst(
                refusal -> refusal.withExample(WORDS.say("example.stakes").plain(request.language())));
        return new StakesQuery(
                staked.stream()
                        .map(seat -> new Player(seat.name(), List.of(), seat.stake(), seat.folded()))
                        .toList(),
                money.read(staked, input, request.settings()).orElseThrow());
    }

    /** Among several players with names, an amount with none is nobody's. A word with no amount may be a typo. */
    private void checkStakes(List<Seat> staked) {
        boolean hasNames = staked.stream().anyMatch(seat -> seat.typedName().isPresent());
        for (Seat seat : staked) {
            if (seat.chips().isEmpty()) {
                faults.add(Refusal.of(
                                CardError.BAD_PLAYER, seat.position(), WORDS.say("stakes.missing", seat.shownName()))
                        .withRepairs(() -> seat.typedName().stream()
                                .flatMap(name ->
                                        TermScanner.nearest(name).map(meant -> Fix.replacing(name, meant)).stream())
                                .toList()));
            } else if (hasNames && seat.typedName().isEmpty() && !seat.folded()) {
                faults.add(TableWords.strayChips(seat.chips().get()));
            }
        }
    }
}
