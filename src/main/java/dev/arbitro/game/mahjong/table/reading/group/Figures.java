package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** A payment as a table calls it: {@code 3900}, {@code 2000/4000}, {@code 4000 all}. */
public final class Figures {

    /** Less is a count of han or fu. */
    private static final int MIN_PAYMENT = 300;

    private final SortedSet<Integer> amounts = new TreeSet<>();
    private final List<Word> words = new ArrayList<>();
    private boolean isEach;

    /** Takes one figure, or a word that says that each player pays it. */
    boolean step(Terms terms) {
        Term first = terms.peek();
        if (first.is(Common.MINUS) && isPayment(terms.peek(1))) {
            // A loss is no payment, and its sign is no dash.
            terms.skip();
            terms.skip();
            return true;
        }
        if (first.is(Common.PLUS) && isEmpty() && isPayment(terms.peek(1))) {
            terms.take();
        }
        if (isPayment(terms.peek())) {
            Term figure = terms.take();
            amounts.add((int) figure.as(Amount.class).orElseThrow().whole());
            Term mark = terms.peek();
            if ((mark.is(Common.SLASH) || (mark.is(Common.MINUS) && figure.touches(mark)))
                    && isPayment(terms.peek(1))) {
                terms.take();
            }
        } else if (first.is(Common.EACH) || (first.is(Common.EVERYONE) && isBesideFigure(terms))) {
            terms.take();
            terms.take(Cue.PAYS);
            isEach = true;
        } else {
            return false;
        }
        words.add(terms.since(first));
        return true;
    }

    /** From the smallest. */
    public List<Integer> amounts() {
        return List.copyOf(amounts);
    }

    public List<Word> words() {
        return words;
    }

    public boolean isEach() {
        return isEach;
    }

    public boolean isEmpty() {
        return amounts.isEmpty();
    }

    /** Whether only a tsumo is paid so. */
    public boolean isShared() {
        return isEach || amounts.size() > 1;
    }

    /** In {@code everyone was in riichi} nobody pays. */
    private static boolean isBesideFigure(Terms terms) {
        Term before = terms.previous();
        return isPayment(before)
                || before.is(LimitName.class)
                || before.is(Cue.FROM)
                || isPayment(terms.peek(1))
                || terms.peek(1).is(Cue.PAYS);
    }

    private static boolean isPayment(Term term) {
        return term.as(Amount.class)
                .filter(amount -> amount.isCount() && amount.whole() % 100 == 0)
                .filter(amount -> amount.whole() >= MIN_PAYMENT && amount.whole() <= TableSettings.MAX_SCORE)
                .isPresent();
    }
}
