package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.odds.PotOdds;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The pot odds of a call, and for whom it pays. */
record CallLines(Price price) {

    /** More would hide the odds themselves. */
    private static final int MAX_PLAYERS = 3;

    Text headline() {
        PotOdds odds = price.odds();
        double ratio = (double) odds.prize().cents() / odds.call().cents();
        return WORDS.say(
                "call.price",
                price.format().of(odds.call()),
                price.format().of(odds.prize()),
                Text.decimal(ratio, odds.prize().isMultipleOf(odds.call()) ? 0 : 1),
                needed(odds));
    }

    /** Tables count the pot both ways, so this says which was taken and what the other gives. */
    Text assumption() {
        PotOdds odds = price.odds();
        PotOdds other = new PotOdds(odds.pot(), odds.call(), !odds.isBetInPot());
        return WORDS.say(
                odds.isBetInPot() ? "call.bet-in-pot" : "call.bet-on-top",
                price.format().of(odds.pot()),
                needed(other));
    }

    /** The text does not say who faces the bet, so each of the first players gets a verdict. A random hand is nobody's. */
    List<Text> of(DealQuery table, Equities equities, PlayerNames players) {
        List<Text> lines = new ArrayList<>(List.of(Text.concat(headline(), Text.of("."))));
        table.stillIn().stream()
                .filter(player -> !table.rangeOf(player).equals(Optional.of(Range.anyHand())))
                .limit(MAX_PLAYERS)
                .forEach(player -> {
                    Money gain = price.odds().gain(equities.fraction(player));
                    String verdict =
                            gain.isPositive() ? "call.pays" : gain.equals(Money.ZERO) ? "call.even" : "call.loses";
                    lines.add(WORDS.say(
                            verdict, players.label(player), price.format().of(gain.abs())));
                });
        if (table.board().size() < table.rules().variant().boardCards()) {
            lines.add(WORDS.say("call.last-bet"));
        }
        return lines;
    }

    void write(Json json) {
        PotOdds odds = price.odds();
        json.object(
                "potOdds",
                () -> json.field("call", odds.call().decimal())
                        .field("toWin", odds.prize().decimal())
                        .field("equity", odds.neededEquity()));
    }

    private static Text needed(PotOdds odds) {
        return Percent.of(odds.call().cents(), odds.total().cents());
    }
}
