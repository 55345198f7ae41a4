package dev.arbitro.game.poker.settle;

import static dev.arbitro.game.poker.settle.SettleWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.money.Term;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What one player's amounts come to. */
record TypedBalance(Money amount, Form form, Word word) {
    enum Form {
        /** A win or a loss. */
        NET,
        /** A cash-out less its buy-ins. */
        IN_AND_OUT,
        /** One amount with no sign: a buy-in where others have cash-outs, and else a win. */
        BARE
    }

    static TypedBalance of(Clause clause) {
        List<Term> terms =
                clause.what().stream().filter(term -> !term.is(Keyword.EACH)).toList();
        List<Term.Figure> figures = clause.figures();
        Word word = terms.get(0).word().through(terms.get(terms.size() - 1).word());
        Term.Figure first = figures.get(0);
        boolean isNet = clause.has(Keyword.WON) || clause.has(Keyword.LOST);
        if (!isNet && (clause.has(Keyword.IN) || clause.has(Keyword.OUT))) {
            return new TypedBalance(outLessIn(terms), Form.IN_AND_OUT, word);
        }
        if (figures.size() == 1 && terms.size() == (isNet ? 2 : 1)) {
            return single(first, clause, word);
        }
        if (terms.size() == 2 && figures.stream().allMatch(figure -> figure.sign() == Term.Sign.NONE)) {
            return new TypedBalance(figures.get(1).size().minus(first.size()), Form.IN_AND_OUT, word);
        }
        throw Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("balance.unclear", word.quoted()))
                .withRepairs(() -> isNet || first.sign() != Term.Sign.NONE ? List.of() : List.of(withOut(figures)))
                .toException();
    }

    private static TypedBalance single(Term.Figure figure, Clause clause, Word word) {
        if (clause.has(Keyword.WON)) {
            return new TypedBalance(figure.requireUnsigned(), Form.NET, word);
        }
        boolean isLoss =
                clause.has(Keyword.LOST) || figure.sign() == Term.Sign.MINUS || figure.sign() == Term.Sign.DASH;
        return new TypedBalance(
                figure.size().times(isLoss ? -1 : 1),
                isLoss || figure.sign() == Term.Sign.PLUS ? Form.NET : Form.BARE,
                word);
    }

    /** A keyword stands before its amounts or, as in {@code 20 in 50 out}, after them. */
    private static Money outLessIn(List<Term> terms) {
        List<Term> ordered = new ArrayList<>(terms);
        Term last = terms.get(terms.size() - 1);
        if (last instanceof Term.Key) {
            if (!(terms.get(0) instanceof Term.Figure)
                    || terms.stream().filter(Term.Key.class::isInstance).count() < 2) {
                throw Clause.noAmount(last.word())
                        .withRepair(() -> Fix.replacing(last.word(), last.word().text() + " 0"))
                        .toException();
            }
            Collections.reverse(ordered);
        }
        Money net = Money.ZERO;
        boolean isOut = false;
        for (Term term : ordered) {
            if (term instanceof Term.Figure figure) {
                net = net.plus(figure.requireUnsigned().times(isOut ? 1 : -1));
            } else {
                isOut = term.is(Keyword.OUT);
            }
        }
        return net;
    }

    /** The last amount is likely the cash-out. */
    private static Fix withOut(List<Term.Figure> figures) {
        Word last = figures.get(figures.size() - 1).word();
        return Fix.replacing(last, " out " + last.text().replaceFirst("^-", ""));
    }
}
