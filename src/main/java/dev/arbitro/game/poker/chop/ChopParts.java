package dev.arbitro.game.poker.chop;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Clauses;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.group.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@code /chop} text, grouped: the pool and the prizes are taken first, and the rest is stacks. */
final class ChopParts {

    /** For their currencies. */
    final List<Term> all;

    final List<Figure> prizes = new ArrayList<>();
    final List<Clause> stacks;

    @Nullable
    Figure pool;

    boolean inPercent;

    private final Terms terms;

    ChopParts(Terms terms) {
        this.terms = terms;
        this.all = terms.rest();
        terms.each(this::takePrizes);
        terms.takeAll(term -> term.is(ChopWord.STACKS));
        stacks = Clauses.in(terms, Dialect.STACKS);
    }

    private void takePrizes() {
        Term first = terms.peek();
        boolean isPool = first.is(ChopWord.POOL) && pool == null;
        boolean opensPrizes = prizes.isEmpty()
                && (first.is(ChopWord.PRIZES)
                        || first.is(ChopWord.PLACE)
                        || terms.peek(1).is(Common.PERCENT));
        if (!isPool && !opensPrizes) {
            return;
        }
        List<Figure> list = terms.attempt(() -> Optional.of(takeList()).filter(found -> !found.isEmpty()))
                .orElse(List.of());
        // "montepremi 100 60 40" lists the prizes, and "pool 200 50% 30% 20%" has both.
        int skipped = isPool && !list.isEmpty() && (list.size() == 1 || inPercent || !prizes.isEmpty()) ? 1 : 0;
        pool = skipped == 1 ? list.get(0) : pool;
        if (list.size() > skipped) {
            if (!prizes.isEmpty()) {
                throw Options.contradiction(prizes.get(0).word(), terms.since(first))
                        .toException();
            }
            prizes.addAll(list.subList(skipped, list.size()));
            terms.says(ChopWord.PRIZES, terms.since(first));
            // After the stacks and some prizes no name is required: a bare word may as well stand among the prizes.
            if (!first.equals(all.get(0))) {
                terms.askUnless(Name.Slot.DUE);
            }
        }
    }

    /** A keyword, and the amounts after it. */
    private List<Figure> takeList() {
        boolean isPool = terms.take(ChopWord.POOL);
        if (!isPool) {
            terms.take(ChopWord.PRIZES);
        }
        List<Figure> list = new ArrayList<>();
        while (true) {
            int gap = 0;
            while (isBetweenPrizes(terms.peek(gap), isPool) && !Figure.isAt(terms, gap)) {
                gap++;
            }
            if (!Figure.isAt(terms, gap)) {
                // "200 for first, 100 for second"
                if (!isPool && !list.isEmpty()) {
                    terms.take(ChopWord.PLACE);
                }
                return list;
            }
            terms.take(gap);
            list.add(Figure.take(terms));
            inPercent |= terms.take(Common.PERCENT);
        }
    }

    private static boolean isBetweenPrizes(Term term, boolean isPool) {
        return term.is(Common.SLASH)
                || (!isPool && term.is(ChopWord.PLACE))
                || (term.isIdle() && !term.word().isEmpty() && !term.is(ChopWord.PRIZES));
    }
}
