package dev.arbitro.game.poker.money;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A text about money as terms, from which a command takes its own words. What is left is names and their amounts. */
public final class MoneyText {
    private final List<Term> terms;
    private final String currency;

    /**
     * Reads some stretches of a text.
     *
     * @param keywords those that the command has
     * @param isKnownName tells names that have spaces, or that are spelled as a keyword is
     * @param currency the sign that any amount must have, or empty
     */
    public MoneyText(
            Input input, List<Word> stretches, Set<Keyword> keywords, Predicate<Word> isKnownName, String currency) {
        this.terms = new TermScanner(input, keywords, isKnownName).scan(stretches);
        this.currency = onlyCurrency(terms, currency);
        terms.removeIf(term -> term.is(Keyword.FILLER)
                || (term instanceof Term.Key && !currencyOf(term).isEmpty()));
    }

    /** A whole text, in which no name is known. */
    public static MoneyText of(Input input, Set<Keyword> keywords) {
        return new MoneyText(input, List.of(new Word(input.text(), 0, input.end())), keywords, name -> false, "");
    }

    private static String onlyCurrency(List<Term> terms, String given) {
        String first = given;
        for (Term term : terms) {
            String sign = currencyOf(term);
            if (first.isEmpty()) {
                first = sign;
            } else if (!sign.isEmpty() && !sign.equals(first)) {
                Word word = term.word();
                throw MoneyWords.refusal(CommonError.CONTRADICTION, word, "amount.currency", word.quoted(), first)
                        .withRepair(() -> Fix.replacing(word, word.text().replaceAll("\\p{Sc}|\\p{L}{2,}", "")))
                        .toException();
            }
        }
        return first;
    }

    private static String currencyOf(Term term) {
        if (term instanceof Term.Key key) {
            return key.keyword().currency();
        }
        return term instanceof Term.Figure figure ? figure.currency() : "";
    }

    public MoneyFormat format() {
        return new MoneyFormat(currency);
    }

    /** Takes every use of the keyword, and returns the first. */
    public Optional<Word> take(Keyword keyword) {
        Optional<Word> first =
                terms.stream().filter(term -> term.is(keyword)).map(Term::word).findFirst();
        terms.removeIf(term -> term.is(keyword));
        return first;
    }

    /** Takes the first term, if it is one of these keywords. */
    public Optional<Term> takeOpeningKeyword(Set<Keyword> keywords) {
        Optional<Term> first =
                terms.stream().findFirst().filter(term -> keywords.stream().anyMatch(term::is));
        first.ifPresent(terms::remove);
        return first;
    }

    /** Takes the keyword's first use and the amounts that follow it. Empty if it is not there. */
    public List<Term> takeList(Keyword keyword) {
        int start = (int) terms.stream().takeWhile(term -> !term.is(keyword)).count();
        List<Term> list = terms.subList(start, terms.size()).stream()
                .takeWhile(term -> !(term instanceof Term.Name))
                .toList();
        terms.removeAll(list);
        return list;
    }

    public List<Clause> clauses() {
        return Clause.allIn(terms);
    }
}
