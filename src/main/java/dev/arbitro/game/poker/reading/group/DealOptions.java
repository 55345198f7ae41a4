package dev.arbitro.game.poker.reading.group;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.GameName;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The words about the whole table, wherever they stand: the game, its deck, the pot, the chip and {@code 50 each}. */
public final class DealOptions {

    private final CardCommand command;
    private final Terms terms;
    private final Once<Variant> game = new Once<>();
    private final Once<Deck> deck = new Once<>();
    private final Once<Amount> pot = new Once<>();
    private final Once<Amount> chip = new Once<>();
    private final Once<Amount> each = new Once<>();
    private final List<Word> details = new ArrayList<>();
    private final boolean asksOdds;
    private final WildOptions wilds;
    private final Once<Amount> bet = new Once<>();
    private final Once<Integer> outs = new Once<>();
    private final boolean hasVela;
    private final Variant cutGame;
    private boolean isBetInPot;
    private final boolean hasBoardLabel;

    /** Takes its terms, and those that say nothing. */
    DealOptions(CardCommand command, Terms terms, Variant usualGame) {
        this.command = command;
        this.terms = terms;
        if (command == CardCommand.ODDS && isPriceAlone(terms.rest())) {
            terms.each(this::outsOption);
            terms.each(this::bettor);
        }
        asksOdds = !terms.takeAll(term -> term.is(CardWord.ASKS_ODDS)).isEmpty();
        wilds = new WildOptions(command, terms);
        List<Term> all = terms.rest();
        hasVela = all.stream().anyMatch(term -> term.is(CardWord.VELA));
        cutGame = hasVela || usualGame == Variant.TELESINA ? Variant.TELESINA : Variant.ITALIAN;
        if (command == CardCommand.ODDS && all.stream().anyMatch(term -> term.is(CardWord.POT))) {
            terms.each(this::betOption);
        }
        terms.each(wilds::option);
        terms.takeAll(term -> term.isIdle() && !term.is(Cards.class) && !term.is(CardWord.ODD_NAME));
        hasBoardLabel = terms.rest().stream().anyMatch(term -> term.is(CardWord.BOARD) || term.is(CardWord.FLOP));
        terms.each(this::option);
    }

    /** The game that was typed. A deck alone names one of the two games that choose theirs, and a vela names telesina. */
    public Optional<Variant> game() {
        return game.word().isPresent()
                ? game.get()
                : Optional.of(cutGame)
                        .filter(cut -> (hasVela || deck.word().isPresent())
                                && command.games().contains(cut));
    }

    public Optional<Word> gameWord() {
        return game.word();
    }

    public Once<Deck> deck() {
        return deck;
    }

    public Once<Amount> pot() {
        return pot;
    }

    public WildOptions wilds() {
        return wilds;
    }

    /** The bet to be called, in {@code /odds} with a pot. */
    public Once<Amount> bet() {
        return bet;
    }

    /** The outs that the player has counted, beside a pot and no cards. */
    public Optional<Integer> outs() {
        return outs.get();
    }

    public boolean isBetInPot() {
        return isBetInPot;
    }

    public Once<Amount> chip() {
        return chip;
    }

    /** What everybody put in who has no chips of their own. */
    public Optional<Amount> each() {
        return each.get();
    }

    public Optional<Word> eachWord() {
        return each.word();
    }

    /** The words that ask for the long working. */
    public List<Word> details() {
        return details;
    }

    public boolean asksOdds() {
        return asksOdds;
    }

    private static boolean isPriceAlone(List<Term> all) {
        return all.stream().anyMatch(term -> term.is(CardWord.POT))
                && all.stream()
                        .noneMatch(term -> term.is(CardWord.VERSUS)
                                || (term.is(Cards.class) && !term.is(Amount.class) && !term.isIdle()));
    }

    /** {@code 9 outs on the turn}. The reply is for either street. */
    private void outsOption() {
        Term count = terms.peek();
        if (count.is(Amount.class) && terms.peek(1).is(CardWord.OUTS)) {
            Word whole = terms.take().word().through(terms.take().word());
            outs.read(whole, () -> count("outs", count, count.word(), 1, Price.MAX_OUTS));
            terms.takeAll(term -> term.is(CardWord.BOARD) || term.is(CardWord.FLOP) || term.is(CardWord.TURN));
        }
    }

    /** With no cards, it does not matter who "he" is in {@code he bets 40}. */
    private void bettor() {
        if (terms.peek(1).is(CardWord.BET)) {
            terms.take(CardWord.PRONOUN);
        }
    }

    /** {@code bet 20}, {@code 20 to call}. */
    private void betOption() {
        Term first = terms.peek();
        Term second = terms.peek(1);
        boolean amountLeads = first.is(Amount.class)
                && !terms.previous().is(CardWord.POT)
                && !terms.peek(2).is(Amount.class);
        Term word = amountLeads ? second : first;
        Optional<Amount> amount =
                (amountLeads ? first : second).as(Amount.class).filter(typed -> typed.cents() > 0);
        if (amount.isPresent() && (word.is(CardWord.BET) || word.is(CardWord.CALL))) {
            Word whole = terms.take().word().through(terms.take().word());
            terms.says(CardWord.BET, whole);
            isBetInPot = bet.word().isEmpty() ? word.is(CardWord.CALL) : isBetInPot;
            bet.set(amount.get(), whole);
        }
    }

    private void option() {
        Term term = terms.peek();
        if (term.is(CardWord.GAME) || term.is(CardWord.OTHER_GAME) || term.is(GameName.class)) {
            gameOption();
        } else if (term.is(CardWord.DETAILS)) {
            details.add(terms.take().word());
            terms.says(CardWord.DETAILS, term.word());
        } else if (isKeyword(term) && term.is(Amount.class)) {
            // "25c chips" is one term.
            set(term, Term.of(terms.take().word(), term.as(Amount.class).orElseThrow()), term.word(), term);
        } else if (isKeyword(term) && hasValue(term, terms.peek(1))) {
            terms.take();
            if (term.is(CardWord.POT) && terms.peek(1).is(Common.EACH)) {
                // "Bomb pot 10 each" is everybody's stake.
                set(terms.peek(1), terms.take(), terms.take().word(), term);
            } else {
                Term value = term.isKey() && terms.peek().position() > term.end() + 1 ? term : terms.take();
                set(term, value, value.word(), term);
            }
        } else if (term.is(Amount.class)
                && isUnit(terms.peek(1), terms.peek(2))
                && !terms.previous().is(CardWord.VERSUS)) {
            terms.take();
            Term unit = terms.take();
            set(unit, term, unit.word(), term);
        }
    }

    private boolean isKeyword(Term term) {
        return term.is(CardWord.LOWEST)
                || term.is(CardWord.PLAYERS)
                || (command != CardCommand.POKER && (term.is(CardWord.POT) || term.is(CardWord.CHIP)));
    }

    private static boolean hasValue(Term keyword, Term next) {
        return next.is(Amount.class) || (keyword.isKey() && !keyword.is(CardWord.PLAYERS));
    }

    /** As in {@code 5 players}, {@code 30 in the pot} and {@code 50 each}. */
    private boolean isUnit(Term word, Term next) {
        return (word.is(Common.EACH) && command != CardCommand.POKER)
                || (isKeyword(word) && !word.is(CardWord.LOWEST) && !word.is(CardWord.CHIP) && !hasValue(word, next));
    }

    private void set(Term keyword, Term value, Word last, Term first) {
        Word whole = first.word().through(last);
        Word typed = value.equals(keyword) ? new Word(last.source(), last.end(), last.end()) : value.word();
        if (keyword.is(CardWord.LOWEST) || keyword.is(CardWord.PLAYERS)) {
            terms.says(CardWord.GAME, whole);
            deck.read(
                    whole,
                    () -> keyword.is(CardWord.LOWEST)
                            ? new Deck(Rank.of(count("lowest", value, typed, Rank.TWO.value(), Rank.EIGHT.value())))
                            : Deck.cutFor(
                                    count("players", value, typed, PokerRules.MIN_PLAYERS, PokerRules.MAX_PLAYERS)));
            return;
        }
        Once<Amount> option = keyword.is(CardWord.POT) ? pot : keyword.is(CardWord.CHIP) ? chip : each;
        String key = option == chip ? "chip" : "pot";
        terms.says(option == each ? Common.EACH : key, whole);
        option.read(
                whole,
                () -> value.as(Amount.class)
                        .filter(amount -> amount.cents() > 0 || option != chip)
                        .orElseThrow(() -> Options.badValue(key, typed, WORDS.say(key + ".expected"))
                                .toException()));
    }

    private static int count(String key, Term value, Word typed, int min, int max) {
        return value.as(Amount.class)
                .filter(amount -> amount.isCount() && amount.whole() >= min && amount.whole() <= max)
                .map(amount -> (int) amount.whole())
                .orElseGet(() -> Options.number(key, typed, min, max));
    }

    private void gameOption() {
        Term first = terms.peek();
        if (first.is(Cards.class) && (command == CardCommand.ODDS || hasBoardLabel)) {
            // 2-7 is a hand here.
            return;
        }
        terms.take();
        if (first.is(CardWord.GAME) && !first.isKey() && !terms.peek().is(GameName.class)) {
            return;
        }
        Term name = first.is(CardWord.GAME) ? terms.take() : first;
        Word whole = first.word().through(name.word());
        terms.says(CardWord.GAME, whole);
        game.read(
                whole,
                () -> name.as(GameName.class)
                        .map(GameName::game)
                        .filter(command.games()::contains)
                        .orElseThrow(() -> unknownGame(name).toException()));
    }

    private Refusal unknownGame(Term name) {
        if (name.is(Fault.class) && name.is(CardWord.WILD_BY_DEAL)) {
            return name.as(Fault.class).orElseThrow().refusal();
        }
        Text games = Text.and(command.games().stream().map(PokerWords::game).toList());
        if (name.is(GameName.class)) {
            Text named = PokerWords.game(name.as(GameName.class).orElseThrow().game());
            return Refusal.of(CommonError.BAD_OPTION, name.position(), WORDS.say("game.no-odds", named))
                    .withAdvice(WORDS.say("game.odds-for", games))
                    .withRepair(() -> Fix.of("/showdown " + terms.input().text()));
        }
        return name.is(CardWord.OTHER_GAME)
                ? Refusal.of(
                                CommonError.BAD_OPTION,
                                name.position(),
                                WORDS.say("game.other", name.word().quoted()))
                        .withAdvice(WORDS.say("game.known", games))
                : Options.notAmong(
                        "game",
                        name.word(),
                        command.games().stream().map(Ids::of).toList());
    }
}
