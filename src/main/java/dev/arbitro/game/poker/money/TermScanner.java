package dev.arbitro.game.poker.money;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Cuts a text about money into terms. Whatever is neither an amount nor a keyword is a name. */
final class TermScanner {
    private static final String ENDS_OF_WORD = " :;,\"";
    private static final Pattern PUNCTUATION = Pattern.compile("[-+•·*/|.()\\[\\]]+");
    private static final Pattern ORDINAL = Pattern.compile("(?i)\\d{1,2}(st|nd|rd|th|[°º])");
    private static final Pattern NUMBER_LIST = Pattern.compile("\\d+(,\\d+){2,}");
    private static final Pattern BAD_AMOUNT = Pattern.compile("[-+€$£¥.]*\\d[^\\p{L}]*\\p{L}?[^\\p{L}]*");

    /** Bounds the time that a text takes, since each longer name is looked for in the store. */
    private static final int MAX_UNQUOTED_WORDS = 5;

    private final Tokenizer text;
    private final FigureScanner figures;
    private final KeywordScanner keywords;
    private final Predicate<Word> isKnownName;
    private final List<Term> terms = new ArrayList<>();

    TermScanner(Input input, Set<Keyword> keywords, Predicate<Word> isKnownName) {
        this.text = new Tokenizer(input);
        this.figures = new FigureScanner(input, text, Keyword.VOCABULARY.in(text));
        this.keywords = new KeywordScanner(figures, keywords);
        this.isKnownName = isKnownName;
    }

    /** The terms in these stretches of the text. */
    List<Term> scan(List<Word> stretches) {
        for (Word stretch : stretches) {
            for (int at = stretch.position(); at < stretch.end(); ) {
                at = scanAt(at);
            }
        }
        return terms;
    }

    private int scanAt(int at) {
        if (text.isOneOf(at, ",;") || text.isLineBreak(at)) {
            return add(new Term.Comma(text.word(at, at + 1)));
        }
        if (text.charAt(at) == '"' && text.until(at + 1, "\"") > at + 1 && !text.isOneOf(at + 1, ENDS_OF_WORD)) {
            return add(new Term.Name(text.word(at + 1, text.skipBack(text.until(at + 1, "\""), " ")), true));
        }
        boolean leadsToFigure = text.isOneOf(at, "([/|") && figures.at(at + 1).isPresent();
        if (text.isOneOf(at, ENDS_OF_WORD) || leadsToFigure) {
            return at + 1;
        }
        Word word = text.word(at, text.until(at, ENDS_OF_WORD));
        Optional<Term> term = figures.at(at)
                .map(this::figureOrEndOfName)
                .or(() -> longKnownName(word))
                .or(() -> keywords.at(at, terms).filter(key -> !isKnownName.test(key.word())));
        if (term.isPresent()) {
            return add(term.get());
        }
        if (PUNCTUATION.matcher(word.text()).matches()
                || ORDINAL.matcher(word.text()).matches()) {
            return word.end();
        }
        return BAD_AMOUNT.matcher(word.text()).matches() ? scanNumberList(at) : add(nameIn(word));
    }

    /** The number of {@code Player 1:} is part of the name. */
    private Term figureOrEndOfName(Term.Figure figure) {
        Word word = figure.word();
        if (EntryText.isKey(word)
                && !terms.isEmpty()
                && terms.get(terms.size() - 1) instanceof Term.Name name
                && name.word().end() + 1 == word.position()) {
            terms.remove(name);
            return new Term.Name(name.word().through(word), true);
        }
        return figure;
    }

    /** A known name of several words. One that ends in a number is that name only if an amount follows it. */
    private Optional<Term> longKnownName(Word first) {
        Optional<Term> longest = Optional.empty();
        Word name = first;
        for (int words = 1;
                words < MAX_UNQUOTED_WORDS && text.charAt(name.end()) == ' ' && !text.isLineBreak(name.end());
                words++) {
            boolean endsInNumber = figures.at(name.end() + 1).isPresent();
            name = text.word(first.position(), text.until(name.end() + 1, ENDS_OF_WORD));
            if (name.length() > Participant.MAX_NAME_LENGTH || (endsInNumber && !figureFollows(name.end()))) {
                break;
            }
            longest = isKnownName.test(name) ? Optional.of(new Term.Name(name, true)) : longest;
        }
        return longest;
    }

    /** {@code Anna+20} is a name and an amount, but {@code Player-1 20} has its amount after it. */
    private Term.Name nameIn(Word word) {
        for (int at = word.position() + 1; at < word.end(); at++) {
            if (text.isOneOf(at, "+-€$£¥")
                    && figures.at(at)
                            .filter(figure -> figure.word().end() >= word.end()
                                    && !figureFollows(figure.word().end()))
                            .isPresent()) {
                return new Term.Name(text.word(word.position(), at), false);
            }
        }
        return new Term.Name(word, false);
    }

    private boolean figureFollows(int position) {
        return figures.at(text.skip(position, " :")).isPresent();
    }

    /** Digits that are no amount can still be a list, such as {@code 100,60,40}. */
    private int scanNumberList(int start) {
        Word list = text.word(start, text.skipBack(text.until(start, " :;"), ","));
        if (!NUMBER_LIST.matcher(list.text()).matches()) {
            throw badAmount(list);
        }
        for (int at = start; at < list.end(); ) {
            Word number = text.word(at, text.endOfDigits(at));
            Money amount = new Money(
                    Amount.of(number).orElseThrow(() -> badAmount(list)).cents());
            at = add(new Term.Figure(number, Term.Sign.NONE, List.of(amount), "")) + 1;
        }
        return list.end();
    }

    private static RefusalException badAmount(Word word) {
        String meant = word.lower()
                .replace('o', '0')
                .replaceAll("^\\.", "0.")
                .replaceAll("([.,])[.,]+", "$1")
                .replaceAll("e$", "€");
        return MoneyWords.refusal(CommonError.BAD_OPTION, word, "amount.bad", word.quoted(), Amount.MAX_WHOLE)
                .withRepair(() -> Fix.replacing(word, meant))
                .toException();
    }

    private int add(Term term) {
        terms.add(term);
        return term.word().end();
    }
}
