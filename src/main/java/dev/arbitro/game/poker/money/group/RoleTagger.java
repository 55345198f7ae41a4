package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a line's names, figures, counts and verbs, in their order. Each comes out as a term that has one role. */
final class RoleTagger {

    private static final Set<MoneyWord> MARKS = Set.of(MoneyWord.MORE, MoneyWord.TOTAL);
    private static final Set<MoneyWord> LEDGER_MARKS = Set.of(
            MoneyWord.MORE,
            MoneyWord.TOTAL,
            MoneyWord.PAID,
            MoneyWord.INSTEAD,
            MoneyWord.IN_CHIPS,
            MoneyWord.CHIPS,
            MoneyWord.REMAINS,
            MoneyWord.NEUTRAL);

    private static final int LAST_HOUR = 24;

    private final Terms terms;
    private final Dialect dialect;
    private final Subjects subjects;
    private final PhrasesSoFar found = new PhrasesSoFar();

    private RoleTagger(Terms terms, Dialect dialect) {
        this.terms = terms;
        this.dialect = dialect;
        this.subjects = new Subjects(terms, dialect, found);
    }

    static List<Term> in(Terms terms, Dialect dialect) {
        RoleTagger phrases = new RoleTagger(terms, dialect);
        terms.each(phrases::next);
        phrases.subjects.doubtTheRest();
        return phrases.found.all();
    }

    private void next() {
        Term term = terms.peek();
        if (isTimeOfDay()) {
            terms.skip();
            terms.skip();
        } else if (!subjects.take()) {
            Optional<Term> count = dialect == Dialect.STACKS ? Optional.empty() : Count.take(terms);
            count.or(this::figure).or(() -> word(term)).ifPresent(found::add);
        }
    }

    private boolean isTimeOfDay() {
        return terms.peek().is(Common.DIGITS)
                && terms.peek().isKey()
                && terms.peek(1).is(Common.DIGITS);
    }

    private Optional<Term> figure() {
        if (terms.peek().is(MoneyWord.NOTHING) && !MoneyWord.isVerb(terms.peek()) && !MoneyWord.isVerb(terms.peek(1))) {
            Word word = terms.take().word();
            return Optional.of(Term.of(word, new Figure(word, Figure.Sign.NONE, List.of(Money.ZERO))));
        }
        // "chips:50" is a count, and "chips for 50" may be a price.
        boolean isChips = dialect.isLedger()
                && terms.peek().is(MoneyWord.CHIPS)
                && Figure.isAt(terms, 1)
                && (terms.peek().isKey()
                        || terms.peek().end() + 1 == terms.peek(1).position());
        if (isChips) {
            terms.take();
        }
        if (!Figure.isAt(terms, 0)) {
            return Optional.empty();
        }
        Term first = terms.peek();
        Figure figure = Figure.take(terms);
        boolean isMoney = !figure.size().isWhole() || hasCurrency(first) || hasCurrency(terms.previous());
        if (centsFollow(figure)) {
            terms.take();
            figure = figure.withCents(terms.take());
            isMoney = true;
        }
        List<Meaning> meanings = new ArrayList<>(List.of(figure));
        if (terms.take(MoneyWord.MONEY) || isMoney) {
            meanings.add(MoneyWord.MONEY);

        } else if (isChips || (dialect.isLedger() && terms.take(MoneyWord.CHIPS))) {
            meanings.add(MoneyWord.CHIPS);
        }
        return Optional.of(new Term(terms.since(first), meanings));
    }

    private static boolean hasCurrency(Term term) {
        return term.as(Amount.class)
                .filter(amount -> !amount.currency().isEmpty())
                .isPresent();
    }

    /** "42 e 50" is 42.50, but not in "20 e 20", "20 e 30 per Bruno" or "Anna e Bruno escono con 42 e 50". */
    private boolean centsFollow(Figure figure) {
        Term cents = terms.peek(1);
        return dialect != Dialect.STACKS
                && terms.peek().word().lower().equals("e")
                && cents.is(Common.DIGITS)
                && cents.word().length() == 2
                && (found.sharers() < 2 || terms.peek(2).is(Common.EACH))
                && figure.parts().size() == 1
                && figure.size().isWhole()
                && !figure.size().toString().equals(cents.word().text())
                && (!terms.peek(2).is(Name.class)
                        || (found.has(PhrasesSoFar::isSubject) && NameEvidence.hasOwnPart(terms, 2)));
    }

    private Optional<Term> word(Term term) {
        if (term.is(Common.COMMA) || term.is(Common.AND)) {
            return Optional.of(terms.take());
        }
        if (onlyLinks(term)) {
            terms.take();
            return Optional.empty();
        }
        if (term.is(Common.PLUS)
                && (terms.peek(1).is(Name.class) || terms.peek(1).is(MoneyWord.REBUY))) {
            return Optional.of(Term.of(terms.take().word(), Common.AND));
        }
        if (term.is(Common.NOT)
                && terms.peek(1).is(MoneyWord.REBUY)
                && terms.peek(2).word().isEmpty()
                && endsInLeaving()) {
            terms.take(2);
            return Optional.empty();
        }
        boolean isHeld =
                term.is(MoneyWord.REMAINS) && (!term.is(MoneyWord.OUT) || (followsAmount() && !Figure.isAt(terms, 1)));
        if (isHeld && !dialect.isLedger()) {
            return Optional.empty();
        }
        boolean isUsed = term.is(Common.EACH)
                || (dialect != Dialect.STACKS
                        && (MoneyWord.isVerb(term)
                                || MoneyWord.isAny(term, dialect.isLedger() ? LEDGER_MARKS : MARKS)));
        if (!isUsed) {
            return Optional.empty();
        }
        List<Meaning> meanings = new ArrayList<>(terms.take().meanings());
        meanings.removeIf(Name.class::isInstance);
        // "Left" is a verb or says what is held, and in a ledger "gets" is no win.
        meanings.removeIf((isHeld ? MoneyWord.OUT : MoneyWord.REMAINS)::equals);
        meanings.removeIf(meaning -> meaning == MoneyWord.WON && dialect.isLedger() && term.is(MoneyWord.NEUTRAL));
        meanings.replaceAll(meaning -> meaning == MoneyWord.CHIPS ? MoneyWord.IN_CHIPS : meaning);
        return Optional.of(new Term(term.word(), meanings));
    }

    private boolean followsAmount() {
        return terms.previous().is(Amount.class)
                || MoneyWord.isAny(terms.previous(), Set.of(MoneyWord.CHIPS, MoneyWord.IN_CHIPS));
    }

    /** "Only" is harmless before a name, and "at" before an amount that cannot be an hour. */
    private boolean onlyLinks(Term term) {
        Term next = terms.peek(1);
        return term.is(Common.MINUS)
                || (term.is(MoneyWord.REFERS_BACK) && found.hasJustOneName())
                || term.is(Common.SLASH)
                || (term.is(Common.ONLY) && next.is(Name.class))
                || (term.is(MoneyWord.AT)
                        && next.as(Amount.class)
                                .filter(amount -> amount.whole() > LAST_HOUR
                                        || !amount.currency().isEmpty())
                                .isPresent());
    }

    /** After "Tom busted", a closing "no rebuy" says nothing more. */
    private boolean endsInLeaving() {
        return found.latest(MoneyWord::isVerb, verb -> MoneyWord.isAny(verb, MoneyWord.OUTWARD));
    }
}
