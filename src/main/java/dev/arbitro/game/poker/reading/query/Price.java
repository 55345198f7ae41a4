package dev.arbitro.game.poker.reading.query;

import dev.arbitro.game.poker.rules.odds.PotOdds;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Optional;

/** The pot and the bet that {@code /odds} was given, in the currency that was typed, and any outs that the player counted. */
public record Price(PotOdds odds, MoneyFormat format, Optional<Integer> outs) {

    /** About half of the deck. */
    public static final int MAX_OUTS = 25;

    /** In Arbitro's own spelling. */
    public String text() {
        return "pot:" + format.typed(odds.pot()) + (odds.isBetInPot() ? " call:" : " bet:") + format.typed(odds.call())
                + outs.map(count -> " " + count + " outs").orElse("");
    }
}
