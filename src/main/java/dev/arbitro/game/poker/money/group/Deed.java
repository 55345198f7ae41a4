package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One thing that a clause's players did: a verb, and how much. Either may be missing.
 *
 * @param phrases at most one figure and one count, with verbs that say the same thing, and words such as "total"
 */
public record Deed(List<Term> phrases) {

    /** A verb stands before its amount or, as in {@code 20 in 50 out}, after it. */
    static List<Deed> allIn(List<Term> phrases) {
        List<Term> core = phrases.stream()
                .filter(phrase -> phrase.is(Figure.class) || MoneyWord.isVerb(phrase))
                .toList();
        boolean endsInFigure = !core.isEmpty() && core.get(core.size() - 1).is(Figure.class);
        List<Deed> deeds = new ArrayList<>();
        int next = 0;
        boolean followsBreak = false;
        for (Term phrase : phrases) {
            next += next < core.size() && core.get(next).equals(phrase) ? 1 : 0;
            boolean figureFollows = next < core.size() && core.get(next).is(Figure.class);
            boolean looksAhead = phrase.is(Count.class) || (figureFollows && endsInFigure);
            if (!PhrasesSoFar.isBreak(phrase)) {
                if (deeds.isEmpty() || !deeds.get(deeds.size() - 1).takes(phrase, looksAhead, followsBreak)) {
                    deeds.add(new Deed(new ArrayList<>()));
                }
                deeds.get(deeds.size() - 1).phrases.add(phrase);
            }
            followsBreak = PhrasesSoFar.isBreak(phrase);
        }
        return deeds;
    }

    /** A verb that looks ahead has an amount of its own, and so does not take an earlier one. */
    private boolean takes(Term phrase, boolean looksAhead, boolean followsBreak) {
        boolean hasFigure = figure().isPresent();
        if (phrase.is(Figure.class) ? hasFigure : phrase.is(Count.class) && count().isPresent()) {
            return false;
        }
        if (!MoneyWord.isVerb(phrase)) {
            // In "busted, another 20", the 20 is no cash-out.
            boolean isNext = phrase.is(MoneyWord.MORE)
                    ? looksAhead
                    : phrase.as(Figure.class)
                            .filter(figure -> figure.size().isPositive())
                            .isPresent();
            return !(followsBreak && isNext && has(MoneyWord.BUST));
        }
        if (!hasVerb()) {
            return !hasFigure || !looksAhead;
        }
        // "joins with a 20 buy-in" and "is out, busted" each say one thing twice.
        boolean agrees = isIn()
                ? MoneyWord.isAny(phrase, MoneyWord.INWARD)
                : isOut() && MoneyWord.isAny(phrase, MoneyWord.OUTWARD);
        boolean repeats = followsBreak
                && phrases.stream()
                        .anyMatch(own -> own.word().lower().equals(phrase.word().lower()));
        return agrees && !repeats && !(hasFigure && (looksAhead || followsBreak));
    }

    /** The same, for another deed's amount. */
    Deed withFigureOf(Deed other) {
        return new Deed(Stream.concat(
                        phrases.stream().filter(phrase -> !phrase.is(Figure.class)), other.phrases.stream())
                .toList());
    }

    public boolean has(Meaning word) {
        return phrases.stream().anyMatch(phrase -> phrase.is(word));
    }

    public boolean hasVerb() {
        return phrases.stream().anyMatch(MoneyWord::isVerb);
    }

    public boolean isIn() {
        return MoneyWord.INWARD.stream().anyMatch(this::has);
    }

    public boolean isOut() {
        return MoneyWord.OUTWARD.stream().anyMatch(this::has);
    }

    public boolean isResult() {
        return MoneyWord.RESULTS.stream().anyMatch(this::has);
    }

    public Optional<Figure> figure() {
        return first(Figure.class);
    }

    /** Its figure as a win or a loss, if a verb or a sign makes it one. */
    public Optional<Money> net() {
        return figure().filter(
                        figure -> isResult() || figure.sign() == Figure.Sign.PLUS || figure.sign() == Figure.Sign.MINUS)
                .map(figure -> has(MoneyWord.WON)
                        ? figure.requireUnsigned()
                        : figure.size().times(has(MoneyWord.LOST) || figure.sign() != Figure.Sign.PLUS ? -1 : 1));
    }

    public Optional<Count> count() {
        return first(Count.class);
    }

    public Word word() {
        return phrases.get(0).word().through(phrases.get(phrases.size() - 1).word());
    }

    private <M extends Meaning> Optional<M> first(Class<M> kind) {
        return phrases.stream().flatMap(phrase -> phrase.as(kind).stream()).findFirst();
    }
}
