package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The part of the poker grammar for words: labels, options with their values, amounts and names. */
final class WordGrammar {
    private static final int MAX_WORDS_IN_NAME = 3;

    private final TermScanner scanner;
    private final Tokenizer text;
    private final List<Term> terms;

    /** Whether a hand history's {@code Seat 1:}, or a word with a colon that labels nothing, has just been skipped. */
    private int nameExpectedAfter = -1;

    private final List<Term> fillerNames = new ArrayList<>(0);

    WordGrammar(TermScanner scanner, List<Term> terms) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.terms = terms;
    }

    boolean expectsName() {
        return nameExpectedAfter == terms.size();
    }

    /** Adds the term of a known word, and returns where it ends. */
    int add(Vocabulary.Match<Meaning> match, int start) {
        Word word = text.word(start, match.end());
        if (match.meaning() instanceof Meaning.GameName game) {
            return addGameName(word, game.variant());
        }
        Keyword keyword = (Keyword) match.meaning();
        switch (keyword) {
            case BOARD, FLOP, TURN, RIVER, BOARD2, BOARD3, RUN_AGAIN, DEAD -> terms.add(new Term.Label(word, keyword));
            case MUCKED, FOLD ->
                terms.add(new Term.Fold(
                        word, keyword == Keyword.MUCKED || word.lower().equals("mucks")));
            case VERSUS -> terms.add(new Term.Versus(word));
            case DETAILS -> terms.add(new Term.Details(word));
            case POT, CHIP, LOWEST, PLAYERS -> {
                return addOption(word, keyword);
            }
            case GAME -> {
                return addGame(word);
            }
            case PLAYER -> {
                return addNumberedPlayer(word);
            }
            case OTHER_GAME -> terms.add(new Term.Game(word, word, Optional.empty()));

            case WILD_CARD ->
                terms.add(new Term.Fault(
                        word,
                        Refusal.of(CardError.BAD_CARD, 0, WORDS.say("card.wild"))
                                .withAdvice(WORDS.say("card.wild.how"))));
            case EACH, CURRENCY, FILLER, ALSO_A_NAME, AFTER_ARTICLE, ASKS_ODDS, HAND_NAME ->
                nameExpectedAfter = text.charAt(word.end()) == ':' ? terms.size() : nameExpectedAfter;
        }
        return word.end();
    }

    int addGameName(Word word, Variant game) {
        terms.add(new Term.Game(word, word, Optional.of(game)));
        nameExpectedAfter = terms.size();
        return word.end();
    }

    /** Whether a word after a number says what it counts: {@code 20 euro}, {@code 5 players}, {@code 50 each}. */
    boolean hasUnitAt(int numberEnd) {
        int next = text.skip(numberEnd, " ");
        return isUnit(Keyword.CURRENCY, next)
                || isUnit(Keyword.CHIP, next)
                || isUnit(Keyword.EACH, next)
                || isUnit(Keyword.PLAYERS, next)
                || isUnit(Keyword.POT, scanner.valueAfter(numberEnd));
    }

    /** A player's chips; or with a word after it, the pot, everybody's chips or the number of players. */
    int addAmount(Word amount) {
        int afterNumber = text.skip(amount.end(), " ");
        int unitEnd = endOfMoneyUnit(afterNumber);
        int end = unitEnd > afterNumber && !isNextPlayer(afterNumber) ? unitEnd : amount.end();
        int next = scanner.valueAfter(end);
        for (Keyword unit : List.of(Keyword.POT, Keyword.EACH, Keyword.PLAYERS)) {
            if (isUnit(unit, next)) {
                terms.add(new Term.Option(text.word(amount.position(), scanner.endOf(unit, next)), unit, amount));
                return scanner.endOf(unit, next);
            }
        }
        terms.add(new Term.Chips(amount));
        return end;
    }

    /** Adds {@code 25c chips} if that is what begins here, and returns where it ends. {@code Ah 5c chips 100} is a hand. */
    int addCoinChips(int at) {
        int coinEnd = text.isDigit(at) ? scanner.endOfCents(at) : at;
        if (coinEnd == at) {
            return at;
        }
        int unit = text.skip(coinEnd, " ");
        int end = endOfMoneyUnit(unit);
        int value = scanner.valueAfter(end);
        if (end == unit || scanner.endOfAmount(value) > value) {
            return at;
        }
        terms.add(new Term.Option(text.word(at, end), Keyword.CHIP, text.word(at, coinEnd)));
        return end;
    }

    /** Words join into one name if they are capitalized alike: {@code Big Tony}, {@code Player 1:}. */
    void addName(Word word, boolean hasColon) {
        int last = terms.size() - 1;
        if (last >= 0
                && terms.get(last) instanceof Term.Name before
                && !before.hasColon()
                && before.word().end() == word.position() - 1
                && text.charAt(before.word().end()) == ' '
                && !text.isLineBreak(before.word().end())
                && before.word().text().split(" ", -1).length < MAX_WORDS_IN_NAME
                && (text.isDigit(word.position()) || isAlike(before.word(), word, hasColon))) {
            terms.set(last, new Term.Name(before.word().through(word), hasColon));
        } else {
            terms.add(new Term.Name(word, hasColon));
        }
    }

    /** Whether a word such as {@code Will} or {@code BB} stands where a player's name would. */
    boolean isFillerName(Vocabulary.Match<Meaning> word, int start) {
        Term last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
        return text.isUpperCase(start)
                && !(last instanceof Term.Name || last instanceof Term.Label)
                && TermScanner.meaningsOf(text.word(start, word.end())).contains(Keyword.ALSO_A_NAME)
                && scanner.beginsHolding(scanner.valueAfter(word.end()));
    }

    int addFillerName(Vocabulary.Match<Meaning> word, int start) {
        Term name = new Term.Name(text.word(start, word.end()), false);
        terms.add(name);
        if (word.meaning() != Keyword.WILD_CARD && word.meaning() != Keyword.OTHER_GAME) {
            fillerNames.add(name);
        }
        return word.end();
    }

    /** The terms. Where nobody else has a name, {@code Will AhKh beat QsQd} is only a question. */
    List<Term> withoutLoneFillerName() {
        if (!fillerNames.isEmpty()
                && terms.stream().filter(Term.Name.class::isInstance).count() == 1) {
            terms.removeAll(fillerNames);
        }
        return terms;
    }

    private boolean isAlike(Word first, Word second, boolean hasColon) {
        return text.isUpperCase(first.position())
                ? text.isUpperCase(second.position()) || hasColon
                : hasColon
                        && !text.isUpperCase(second.position())
                        && text.isLetter(second.position())
                        && TermScanner.nearest(first).isEmpty();
    }

    /** In {@code SB 8s7s 50 BB ThTs 50}, BB is no unit. */
    private boolean isNextPlayer(int at) {
        Vocabulary.Match<Meaning> word = scanner.wordAt(at);
        boolean hasCards = !terms.isEmpty() && terms.get(terms.size() - 1) instanceof Term.Cards;
        return word != null && hasCards && isFillerName(word, at);
    }

    /** The end of a word such as {@code chips} or {@code euro} that counts the number before it, or else {@code at}. */
    private int endOfMoneyUnit(int at) {
        Keyword unit = scanner.is(Keyword.CHIP, at) ? Keyword.CHIP : Keyword.CURRENCY;
        return isUnit(unit, at) ? scanner.endOf(unit, at) : at;
    }

    /** A unit that has a value of its own after it is a label instead. */
    private boolean isUnit(Keyword unit, int at) {
        int end = scanner.endOf(unit, at);
        if (end == at) {
            return false;
        }
        int value = scanner.valueAfter(end);
        boolean hasValue = unit != Keyword.CURRENCY && unit != Keyword.EACH && endOfValue(unit, value) > value;
        return text.charAt(end) != ':' && !hasValue;
    }

    /** With no colon and no number, the word is part of a question: "who takes the pot". */
    private int addOption(Word word, Keyword keyword) {
        int value = scanner.valueAfter(word.end());
        int end = endOfValue(keyword, value);
        if (keyword == Keyword.POT && text.charAt(word.end()) != ':' && scanner.is(Keyword.EACH, text.skip(end, " "))) {
            // "bomb pot 10 each" is everybody's stake.
            return word.end();
        }
        CardRun rank = keyword == Keyword.LOWEST && end == value ? scanner.cards.ranksAt(value) : null;
        if (end == value && rank == null && text.charAt(word.end()) != ':') {
            return word.end();
        }
        Word typed = end > value
                ? text.word(value, end)
                : rank != null ? rank.word() : text.word(word.end() + 1, text.until(word.end(), " "));
        terms.add(new Term.Option(word.through(typed), keyword, typed));
        return typed.end();
    }

    private int endOfValue(Keyword option, int at) {
        int amountEnd = scanner.cards.suitedAt(at) == null ? scanner.endOfAmount(at) : at;
        return option == Keyword.CHIP ? Math.max(amountEnd, scanner.endOfCents(at)) : amountEnd;
    }

    private int addGame(Word word) {
        int value = scanner.valueAfter(word.end());
        Vocabulary.Match<Meaning> match = scanner.wordAt(value);
        Word name = text.word(value, match == null ? scanner.endOfDeuceToSeven(value) : match.end());
        Optional<Variant> game = TermScanner.gameNamed(name.text());
        if (game.isPresent()) {
            terms.add(new Term.Game(word.through(name), name, game));
            return name.end();
        }
        if (text.charAt(word.end()) != ':') {
            return word.end();
        }
        Word typed = text.word(word.end() + 1, text.until(word.end(), " ,;"));
        terms.add(new Term.Game(word.through(typed), typed, Optional.empty()));
        return typed.end();
    }

    /** {@code Player 1} is a name, unless the real one follows: {@code Seat 1: Anna shows}. */
    private int addNumberedPlayer(Word word) {
        int number = text.skip(word.end(), " #");
        int end = text.endOfDigits(number);
        if (end == number || !scanner.cards.endsWord(end)) {
            return word.end();
        }
        if (scanner.beginsHolding(scanner.valueAfter(end))) {
            terms.add(new Term.Name(text.word(word.position(), end), text.charAt(end) == ':'));
        } else {
            nameExpectedAfter = terms.size();
        }
        return end;
    }
}
