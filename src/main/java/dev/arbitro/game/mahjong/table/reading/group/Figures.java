package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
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
    private final List<Integer> extras = new ArrayList<>();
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
        if (first.is(Common.PLUS)
                && (isPayment(terms.peek(1))
                        || (terms.peek(1).count() > 0 && terms.peek(2).is(RiichiWord.HONBA)))) {
            boolean followsValue = !isEmpty()
                    || terms.previous().is(LimitName.class)
                    || terms.previous().is(RiichiWord.FU);
            terms.take();
            if (followsValue || !isPayment(terms.peek())) {
                return takeExtra(terms);
            }
        }
        if (isPayment(terms.peek())) {
            Term figure = terms.take();
            amounts.add(figure.count());
            Term mark = terms.peek();
            if ((mark.is(Common.SLASH) || (mark.is(Common.MINUS) && figure.touches(mark)))
                    && isPayment(terms.peek(1))) {
                terms.take();
            }
        } else if (terms.tries(() -> takePayers(terms))) {
            terms.take(Cue.PAYS);
            isEach = true;
        } else {
            return false;
        }
        words.add(terms.since(first));
        return true;
    }

    /** {@code each}, {@code all}, {@code from the others}, {@code dealer pays}. */
    private boolean takePayers(Terms terms) {
        boolean isShared = isEach
                || terms.peek(1).is(Cue.PAYS)
                || (terms.peek().is(HandWord.DEALER) && terms.rest().stream().anyMatch(term -> term.is(Cue.OTHERS)));
        boolean isFrom = isPayment(terms.previous()) && terms.take(Cue.FROM);
        return terms.take(Common.EACH)
                || terms.take(Cue.OTHERS)
                || (isBesideFigure(terms) && terms.take(Common.EVERYONE))
                || ((isFrom || isShared) && terms.take(HandWord.DEALER));
    }

    /** As in {@code 3900 + 300} and {@code mangan plus 1 honba}. */
    private boolean takeExtra(Terms terms) {
        int count = terms.take().count();
        boolean isCounters = terms.take(RiichiWord.HONBA) && count < Payment.HONBA;
        terms.take(RiichiWord.STICKS);
        extras.add(isCounters ? count * Payment.HONBA : count);
        return true;
    }

    /** What is paid on top of the hand. */
    public List<Integer> extras() {
        return extras;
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

    static boolean isPayment(Term term) {
        return term.count() >= MIN_PAYMENT && term.count() <= TableSettings.MAX_SCORE && term.count() % 100 == 0;
    }
}
