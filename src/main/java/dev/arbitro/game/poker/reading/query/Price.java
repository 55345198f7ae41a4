package dev.arbitro.game.poker.reading.query;

import dev.arbitro.game.poker.rules.odds.PotOdds;
import dev.arbitro.game.poker.wording.MoneyFormat;

/** The pot and the bet that {@code /odds} was given, in the currency that was typed. */
public record Price(PotOdds odds, MoneyFormat format) {

    /** In Arbitro's own spelling. */
    public String text() {
        return "pot:" + format.typed(odds.pot()) + (odds.isBetInPot() ? " call:" : " bet:") + format.typed(odds.call());
    }
}
