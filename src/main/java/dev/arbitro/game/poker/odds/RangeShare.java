package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.Percent;
import java.util.List;
import java.util.stream.IntStream;

/** One player's part of the odds of ranges, as the reply and the picture show it. */
record RangeShare(Player player, Chance chance, RangeOdds counted) {

    static List<RangeShare> of(List<Player> players, RangeOdds counted) {
        return IntStream.range(0, players.size())
                .mapToObj(seat -> new RangeShare(
                        players.get(seat), counted.odds().chances().get(seat), counted))
                .toList();
    }

    boolean isFavourite() {
        return counted.mayBeFavourite(chance);
    }

    boolean isCertain() {
        return chance.wins() == counted.odds().boards();
    }

    double fraction() {
        return counted.odds().equity(chance);
    }

    Text equity() {
        return percent(chance.shares(), counted.odds().allShares());
    }

    Text outcomes() {
        long deals = counted.odds().boards();
        return WORDS.say("odds.outcomes", percent(chance.wins(), deals), percent(chance.ties(), deals));
    }

    /** A sample cannot show that something never happens, or always does. */
    private Text percent(long part, long whole) {
        return Percent.of(counted.isExact() ? part : Math.max(1, Math.min(part, whole - 1)), whole);
    }
}
