package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts.Outlay.Kind;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerScanner;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code expense Carla 30 pizza for Anna and Bruno}, {@code Carla lent Bruno 10} and {@code paid Bruno Anna 20}, in any order. */
final class OutlayGrammar {

    private final Terms terms;
    private final List<Term> all;
    private final Term verb;
    private final Kind kind;
    private final List<Term> payers = new ArrayList<>();
    private final List<Term> others = new ArrayList<>();
    private final List<Term> excepted = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private final List<Term> label = new ArrayList<>();

    /** Where an expense's next name goes. */
    private List<Term> names = payers;

    OutlayGrammar(Terms terms, Term verb) {
        this.terms = terms;
        this.all = terms.rest();
        this.verb = verb;
        // "Paid 30 for pizza for everyone" says what for and for whom, as no payment of a debt does.
        boolean isForEveryone = verb.is(MoneyWord.PAID)
                && all.get(all.size() - 1).is(Common.EVERYONE)
                && all.stream().filter(term -> term.is(AsideWord.FOR)).count() == 2;
        this.kind = verb.is(AsideWord.EXPENSE) || isForEveryone
                ? Kind.EXPENSE
                : AsideWord.isSureVerb(verb) ? Kind.LOAN : Kind.PAYMENT;
    }

    /** In "Carla bought pizza for 30" and "Carla put in 30 for pizza", what she bought is no word to drop. */
    static Optional<LedgerParts> purchase(Terms terms) {
        List<Term> all = terms.rest();
        List<Term> verbs = all.stream()
                .filter(term -> MoneyWord.isVerb(term) || term.is(LedgerWord.BUYS))
                .toList();
        if (verbs.size() != 1) {
            return Optional.empty();
        }
        Term verb = verbs.get(0);
        boolean mayPay = verb.is(MoneyWord.IN)
                && !verb.is(LedgerWord.TELLTALE)
                && all.stream().anyMatch(PlayerTerms::isPlayer);
        boolean namesGoods = IntStream.range(1, all.size())
                .filter(index -> isGoods(all.get(index)))
                .anyMatch(index -> all.get(index - 1).is(LedgerWord.BUYS)
                        || (mayPay && isPriceOf(all.get(index - 1), all.get(index))));
        return namesGoods ? Optional.of(purchase(terms, verb)) : Optional.empty();
    }

    /** Amid buy-ins "for" is filler, so it is looked for in the text. */
    private static boolean isPriceOf(Term amount, Term goods) {
        String between = goods.word().source().substring(amount.end(), goods.position());
        return amount.is(Amount.class)
                && LedgerScanner.ASIDES.scan(Input.of(between)).stream().anyMatch(term -> term.is(AsideWord.FOR));
    }

    private static LedgerParts purchase(Terms terms, Term verb) {
        terms.takeAll(term -> true);
        return new LedgerParts.Purchase(verb.word());
    }

    private static boolean isGoods(Term term) {
        return !PlayerTerms.isCapitalised(term)
                && !PlayerTerms.isPlayer(term)
                && term.meanings().stream().allMatch(Name.class::isInstance);
    }

    LedgerParts parts() {
        // After a subcommand, a sentence says its verb again.
        terms.takeAll(term -> term.equals(verb)
                || switch (kind) {
                    case EXPENSE -> term.is(AsideWord.EXPENSE) || term.is(MoneyWord.PAID);
                    case LOAN -> term.is(AsideWord.LENT) && verb.is(AsideWord.LENT);
                    case PAYMENT -> term.is(MoneyWord.PAID) || term.is(AsideWord.GAVE);
                });
        terms.each(this::next);
        if (kind == Kind.PAYMENT) {
            // "Bruno and Carla paid" has no payee.
            List<Term> rest = terms.rest();
            rest.stream().filter(term -> term.is(Common.AND)).forEach(and -> terms.fault(Options.unknown(and.word())));
            if (!figures.isEmpty()
                    && rest.stream()
                            .anyMatch(term -> term.is(AsideWord.FOR) || (others.isEmpty() && term.is(Name.class)))) {
                return purchase(terms, verb);
            }
            terms.takeAll(term -> Stream.<Meaning>of(AsideWord.ANYWAY, AsideWord.WHOLE, MoneyWord.MONEY)
                            .anyMatch(term::is)
                    || (term.is(MoneyWord.REFERS_BACK) && !others.isEmpty()));
        }
        return new LedgerParts.Outlay(kind, verb, all, payers, others, excepted, figures, label);
    }

    private void next() {
        Term term = terms.peek();
        Term previous = terms.previous();
        // Italian's article is the English "I", which never follows a verb or an amount.
        boolean isArticle = term.word().text().equals("i")
                && (previous.equals(verb) || previous.is(AsideWord.FOR) || previous.is(Amount.class));
        if (Figure.isAt(terms, 0)) {
            figures.add(Figure.take(terms));
        } else if (isArticle || (term.is(AsideWord.FROM) && PlayerTerms.mayBePlayer(terms.peek(1)))) {
            terms.take();
        } else if (kind == Kind.EXPENSE) {
            nextOfExpense(term);
        } else if (PlayerTerms.isPlayer(term)
                || (kind == Kind.LOAN && term.is(Name.class) && PlayerTerms.isCapitalised(term))) {
            (receives(term, previous) ? others : payers).add(terms.take());
        }
    }

    /** The payer comes first, unless "to", "from" or the verb says otherwise. */
    private boolean receives(Term name, Term previous) {
        boolean isReversed = verb.is(AsideWord.BORROWED) || verb.is(AsideWord.RECEIVED);
        return !previous.is(AsideWord.FROM)
                && (previous.is(AsideWord.TO)
                        || name.is(AsideWord.TO)
                        || (isReversed ? others.isEmpty() : !payers.isEmpty()));
    }

    private void nextOfExpense(Term term) {
        if (PlayerTerms.isPlayer(term)) {
            names.add(terms.take());
        } else if (terms.take(AsideWord.FOR)) {
            names = others;
        } else if (PlayerTerms.isPlayer(terms.peek(1)) && (term.is(Common.EXCEPT) || term.is(Common.NOT))) {
            terms.take();
            names = excepted;
        } else if (term.is(Common.EVERYONE)
                ? others.isEmpty() && !payers.isEmpty() && (names.isEmpty() || !figures.isEmpty())
                : term.is(Common.ONLY) && !others.isEmpty()) {
            terms.take();
        } else if (term.is(LedgerWord.WAS) && label.contains(terms.previous())) {
            terms.take();
        } else if (isLabel(term)) {
            label.add(terms.take());
            // In "30 for pizza, Carla", she is no sharer.
            names = names.isEmpty() ? payers : names;
        }
    }

    /** A label is any words but those that could change who pays how much. */
    private static boolean isLabel(Term term) {
        return term.meanings().stream().noneMatch(meaning -> meaning instanceof Common || meaning instanceof Amount)
                && !term.isIdle()
                && !term.is(LedgerWord.TELLTALE)
                && !term.is(AsideWord.WHOLE)
                && !AsideWord.isSureVerb(term)
                && !MoneyWord.isAny(term, Set.of(MoneyWord.REBUY, MoneyWord.BUST, MoneyWord.HEDGE));
    }
}
