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
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.GameName;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Made;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.TypedAmount;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The words about the whole table, wherever they stand: the game, its deck, the pot, the chip and {@code 50 each}. */
public final class DealOptions {
    private static final Pattern TO_MAKE = Pattern.compile("(?i) (of|to|di) (?!win|vinc)");

    private final CardCommand command;
    private final Terms terms;
    private final Once<Variant> game = new Once<>();
    private final Once<Deck> deck = new Once<>();
    private final Once<Integer> outs = new Once<>();
    private final Map<Meaning, Once<Amount>> amounts = new HashMap<>();
    private final List<Term> all;
    private final WildOptions wilds;
    private final Variant cutGame;

    /** Takes its terms, and those that say nothing. */
    DealOptions(CardCommand command, Terms terms, Variant usualGame) {
        this.command = command;
        this.terms = terms;
        all = terms.rest();
        boolean hasPrice = command == CardCommand.ODDS && has(CardWord.POT);
        if (hasPrice && !hasAny(DealOptions::speaksOfHands)) {
            terms.each(this::outsOrBettor);
        }
        terms.takeAll(term -> term.is(CardWord.ASKS_ODDS));
        if (hasPrice) {
            terms.each(this::betOption);
        }
        wilds = WildOptions.take(command, terms);
        terms.takeAll(term -> term.isIdle() && !term.is(Cards.class) && !term.is(CardWord.ODD_NAME));
        terms.each(this::option);
        cutGame = has(CardWord.VELA) || usualGame == Variant.TELESINA ? Variant.TELESINA : Variant.ITALIAN;
    }

    /** Whether the text has this word anywhere. */
    public boolean has(Meaning word) {
        return hasAny(term -> term.is(word));
    }

    public boolean hasAny(Predicate<Term> kind) {
        return all.stream().anyMatch(kind);
    }

    /** A pair may be the player's own two cards. */
    public static boolean isHandToMake(Term term) {
        return term.is(Made.class) && !term.is(new Made(Category.PAIR));
    }

    /** The "of a flush" in "the chance of a flush". */
    public Optional<Word> handAskedFor() {
        List<Term> fromQuestion =
                all.stream().dropWhile(term -> !term.is(CardWord.ASKS_ODDS)).toList();
        return fromQuestion.stream()
                .skip(1)
                .dropWhile(term -> !term.is(Made.class) && !term.is(Cards.class) && !term.is(Common.COMMA))
                .limit(1)
                .filter(DealOptions::isHandToMake)
                .map(hand -> new Word(hand.word().source(), fromQuestion.get(0).end(), hand.end()))
                .filter(phrase -> TO_MAKE.matcher(phrase.text()).lookingAt())
                .findAny();
    }

    public boolean namesAHand() {
        return has(CardWord.HAND_NAME) || has(CardWord.FLUSH);
    }

    /** The game that was typed. A deck alone names one of the two games that choose theirs, and a vela names telesina. */
    public Optional<Variant> game() {
        boolean isCut = (has(CardWord.VELA) || deck.word().isPresent())
                && command.games().contains(cutGame);
        return game.word().isEmpty() && isCut ? Optional.of(cutGame) : game.get();
    }

    public Optional<Word> gameWord() {
        return game.word();
    }

    public Once<Deck> deck() {
        return deck;
    }

    public WildOptions wilds() {
        return wilds;
    }

    /** The pot, the smallest chip, the bet or the call that {@code /odds} is asked about, or what each player put in. */
    public Optional<TypedAmount> amount(Meaning key) {
        Once<Amount> option = amounts.getOrDefault(key, new Once<>());
        return option.get().map(amount -> new TypedAmount(option.word().orElseThrow(), amount));
    }

    /** The outs that the player has counted, beside a pot and no cards. */
    public Optional<Integer> outs() {
        return outs.get();
    }

    private static boolean speaksOfHands(Term term) {
        return term.is(CardWord.VERSUS) || (term.is(Cards.class) && !term.is(Amount.class) && !term.isIdle());
    }

    /** With no cards, the street in {@code 9 outs on the turn} does not matter, nor who "he" is in {@code he bets 40}. */
    private void outsOrBettor() {
        Term first = terms.peek();
        if (first.is(Amount.class) && terms.peek(1).is(CardWord.OUTS)) {
            outs.read(takeTwo(), () -> count("outs", first, 1, Price.MAX_OUTS));
            terms.takeAll(term -> term.is(Role.BOARD) || term.is(Role.TURN));
        } else if (terms.peek(1).is(CardWord.BET)) {
            terms.take(CardWord.PRONOUN);
        }
    }

    /** {@code bet 20}, {@code 20 to call}. Where both are said, they must agree, and the first tells how the pot is counted. */
    private void betOption() {
        boolean amountLeads = terms.peek().is(Amount.class)
                && !terms.previous().is(CardWord.POT)
                && !terms.peek(2).is(Amount.class);
        Term word = terms.peek(amountLeads ? 1 : 0);
        Optional<Amount> amount =
                terms.peek(amountLeads ? 0 : 1).as(Amount.class).filter(typed -> typed.cents() > 0);
        if (amount.isPresent() && (word.is(CardWord.BET) || word.is(CardWord.CALL))) {
            boolean isCall = amounts.containsKey(CardWord.CALL)
                    || (word.is(CardWord.CALL) && !amounts.containsKey(CardWord.BET));
            Word whole = takeTwo();
            terms.says(CardWord.BET, whole);
            optionOf(isCall ? CardWord.CALL : CardWord.BET).set(amount.get(), whole);
        }
    }

    private void option() {
        Term term = terms.peek();
        Term next = terms.peek(1);
        if (term.is(CardWord.GAME) || term.is(CardWord.OTHER_GAME) || term.is(GameName.class)) {
            gameOption();
        } else if (terms.take(CardWord.DETAILS)) {
            terms.says(CardWord.DETAILS, term.word());
        } else if (isKeyword(term) && term.is(Amount.class)) {
            // "25c chips" is one term.
            set(term, term, terms.take().word());
        } else if (isKeyword(term) && hasValue(term, next)) {
            terms.take();
            if (term.is(CardWord.POT) && terms.peek(1).is(Common.EACH)) {
                // "Bomb pot 10 each" is everybody's stake.
                set(terms.peek(1), next, term.word().through(takeTwo()));
            } else if (term.isKey() && next.position() > term.end() + 1) {
                set(term, new Term(new Word(term.word().source(), term.end(), term.end()), List.of()), term.word());
            } else {
                set(term, next, term.word().through(terms.take().word()));
            }
        } else if (term.is(Amount.class)
                && isUnit(next, terms.peek(2))
                && !terms.previous().is(CardWord.VERSUS)) {
            set(next, term, takeTwo());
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

    private void set(Term keyword, Term value, Word whole) {
        if (keyword.is(CardWord.LOWEST)) {
            terms.says(CardWord.GAME, whole);
            deck.read(whole, () -> new Deck(Rank.of(count("lowest", value, Rank.TWO.value(), Rank.EIGHT.value()))));
        } else if (keyword.is(CardWord.PLAYERS)) {
            terms.says(CardWord.GAME, whole);
            deck.read(
                    whole, () -> Deck.cutFor(count("players", value, PokerRules.MIN_PLAYERS, PokerRules.MAX_PLAYERS)));
        } else {
            Meaning key =
                    keyword.is(CardWord.POT) ? CardWord.POT : keyword.is(CardWord.CHIP) ? CardWord.CHIP : Common.EACH;
            terms.says(key, whole);
            optionOf(key).read(whole, () -> money(key == CardWord.CHIP ? "chip" : "pot", value));
        }
    }

    private static Amount money(String key, Term value) {
        return value.as(Amount.class)
                .filter(amount -> amount.cents() > 0 || !key.equals("chip"))
                .orElseThrow(() -> Options.badValue(key, value.word(), WORDS.say(key + ".expected"))
                        .toException());
    }

    private static int count(String key, Term value, int min, int max) {
        return value.count() >= min && value.count() <= max
                ? value.count()
                : Options.number(key, value.word(), min, max);
    }

    private Once<Amount> optionOf(Meaning key) {
        return amounts.computeIfAbsent(key, unused -> new Once<>());
    }

    private Word takeTwo() {
        return terms.take().word().through(terms.take().word());
    }

    private void gameOption() {
        Term first = terms.peek();
        if (first.is(Cards.class) && (command == CardCommand.ODDS || has(Role.BOARD))) {
            // 2-7 is a hand here.
            return;
        }
        if (terms.take(CardWord.GAME) && !first.isKey() && !terms.peek().is(GameName.class)) {
            return;
        }
        Term name = terms.take();
        Word whole = first.word().through(name.word());
        terms.says(CardWord.GAME, whole);
        game.read(whole, () -> gameNamed(name));
    }

    private Variant gameNamed(Term name) {
        Optional<Variant> named = name.as(GameName.class).map(GameName::game);
        if (named.filter(command.games()::contains).isPresent()) {
            return named.get();
        }
        Text games = Text.and(command.games().stream().map(PokerWords::game).toList());
        Refusal refusal = Options.notAmong(
                "game", name.word(), command.games().stream().map(Ids::of).toList());
        if (named.isPresent()) {
            refusal = Refusal.of(
                            CommonError.BAD_OPTION,
                            name.position(),
                            WORDS.say("game.no-odds", PokerWords.game(named.get())))
                    .withAdvice(WORDS.say("game.odds-for", games))
                    .withRepair(() -> Fix.of("/showdown " + terms.input().text()));
        } else if (name.is(CardWord.OTHER_GAME)) {
            Text reason = WORDS.say("game.other", name.word().quoted());
            refusal = Refusal.of(CommonError.BAD_OPTION, name.position(), reason)
                    .withAdvice(WORDS.say("game.known", games));
        } else if (name.is(CardWord.WILD_BY_DEAL)) {
            refusal = name.as(Fault.class).map(Fault::refusal).orElse(refusal);
        }
        throw refusal.toException();
    }
}
