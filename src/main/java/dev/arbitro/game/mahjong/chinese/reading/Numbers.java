package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;

/** The whole numbers of a text. */
final class Numbers {
    private Numbers() {}

    /** The one that a term is, or -1. */
    static int in(Term term) {
        return term.as(Amount.class)
                .filter(amount -> amount.isCount() && amount.whole() < Short.MAX_VALUE)
                .map(amount -> (int) amount.whole())
                .orElse(-1);
    }
}
