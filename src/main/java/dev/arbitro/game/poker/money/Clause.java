package dev.arbitro.game.poker.money;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Some names, and the amounts that go with them. Either may be missing.
 *
 * @param who the names, with the commas and the "and" between them
 * @param what the figures, with the keywords among them
 */
public record Clause(List<Term> who, List<Term> what) {
    /** Amounts follow their names, unless the text opens with one. */
    static List<Clause> allIn(List<Term> terms) {
        List<List<Term>> runs = runsIn(terms);
        boolean amountsLead = !runs.isEmpty() && !isName(runs.get(0).get(0));
        List<Clause> clauses = new ArrayList<>();
        for (int index = 0; index < runs.size(); index += 2) {
            List<Term> first = runs.get(index);
            List<Term> second = index + 1 < runs.size() ? runs.get(index + 1) : List.of();
            clauses.add(amountsLead ? new Clause(second, first) : new Clause(first, second));
        }
        return clauses;
    }

    /** Runs of names and runs of amounts, by turns. A comma or an "and" is kept only between two names. */
    private static List<List<Term>> runsIn(List<Term> terms) {
        List<List<Term>> runs = new ArrayList<>();
        List<Term> joiners = new ArrayList<>();
        for (Term term : terms) {
            if (term instanceof Term.Comma || term.is(Keyword.AND)) {
                joiners.add(term);
                continue;
            }
            if (runs.isEmpty() || isName(runs.get(runs.size() - 1).get(0)) != isName(term)) {
                runs.add(new ArrayList<>());
            } else if (isName(term)) {
                runs.get(runs.size() - 1).addAll(joiners);
            }
            runs.get(runs.size() - 1).add(term);
            joiners.clear();
        }
        return runs;
    }

    private static boolean isName(Term term) {
        return term instanceof Term.Name || term.is(Keyword.EVERYONE) || term.is(Keyword.ME);
    }

    /** Each word is a name. */
    public List<Term> shortNames() {
        return who.stream().filter(Clause::isName).toList();
    }

    /** Words with nothing between them are one name. */
    public List<Term> longNames() {
        List<Term> names = new ArrayList<>();
        for (Term term : shortNames()) {
            int last = names.size() - 1;
            if (last >= 0 && joins(names.get(last), term)) {
                names.set(last, new Term.Name(names.get(last).word().through(term.word()), false));
            } else {
                names.add(term);
            }
        }
        return names;
    }

    private boolean joins(Term earlier, Term later) {
        return isPartOfName(earlier)
                && isPartOfName(later)
                && isPartOfName(who.get(who.indexOf(later) - 1))
                && later.word().source().charAt(later.word().position() - 1) == ' ';
    }

    private static boolean isPartOfName(Term term) {
        return term instanceof Term.Name name
                && !name.isWhole()
                && !name.word().text().startsWith("<@");
    }

    /** Whether a comma parts it from another clause, as in {@code Luca 20, Anna Maria 20}. */
    public boolean standsInList() {
        Word all = word();
        return all.source().substring(0, all.position()).strip().endsWith(",")
                || all.source().startsWith(",", all.end());
    }

    public boolean hasComma() {
        return who.stream().anyMatch(Term.Comma.class::isInstance);
    }

    public boolean has(Keyword keyword) {
        return Stream.concat(who.stream(), what.stream()).anyMatch(term -> term.is(keyword));
    }

    public List<Term.Figure> figures() {
        return what.stream()
                .filter(Term.Figure.class::isInstance)
                .map(Term.Figure.class::cast)
                .toList();
    }

    /** All of it, as one stretch of the text. */
    public Word word() {
        List<Word> words = Stream.concat(who.stream(), what.stream())
                .map(Term::word)
                .sorted(Comparator.comparingInt(Word::position))
                .toList();
        return words.get(0).through(words.get(words.size() - 1));
    }

    /** Refuses a clause that lacks its names or its amounts. */
    public void requireComplete() {
        if (who.isEmpty()) {
            throw MoneyWords.refusal(ScoreError.BAD_PLAYER, word(), "amount.no-name", word().quoted())
                    .toException();
        }
        if (figures().isEmpty()) {
            throw noAmount(who.get(0).word().through(who.get(who.size() - 1).word()))
                    .toException();
        }
    }

    /** The repairs part {@code Anna20}, and mend a keyword that was taken for a name. */
    public static Refusal noAmount(Word name) {
        return MoneyWords.refusal(ScoreError.BAD_PLAYER, name, "amount.missing", name.quoted())
                .withRepair(() -> Fix.replacing(name, name.text().replaceAll("(?<=\\p{L})(?=\\d)", " ")))
                .withRepairs(() -> Keyword.VOCABULARY.nearest(name.lower(), keyword -> !keyword.isCommon()).stream()
                        .map(meant -> Fix.replacing(name, meant))
                        .toList());
    }

    /** Refuses a second amount, which may be meant to add to the first. */
    public Term.Figure onlyFigure() {
        List<Term.Figure> figures = figures();
        if (figures.size() > 1) {
            Word all = figures.get(0)
                    .word()
                    .through(figures.get(figures.size() - 1).word());
            throw MoneyWords.refusal(CommonError.BAD_OPTION, figures.get(1).word(), "amount.several", all.quoted())
                    .withRepair(() -> Fix.replacing(
                            all,
                            figures.stream().map(figure -> figure.word().text()).collect(Collectors.joining("+"))))
                    .toException();
        }
        return figures.get(0);
    }
}
