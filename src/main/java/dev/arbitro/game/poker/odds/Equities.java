package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.OptionalDouble;

/** Each player's part of the odds, as replies and pictures show it. */
record Equities(List<Player> players, RangeOdds counted) {

    static Equities exact(List<Player> players, Odds odds) {
        return new Equities(players, new RangeOdds(odds, OptionalDouble.empty()));
    }

    Chance chance(Player player) {
        return counted.odds().chances().get(players.indexOf(player));
    }

    boolean isFavourite(Player player) {
        return counted.mayBeFavourite(chance(player));
    }

    double fraction(Player player) {
        return counted.odds().equity(chance(player));
    }

    Text of(Player player) {
        return percent(chance(player).shares(), counted.odds().allShares());
    }

    Text outcomes(Player player) {
        long deals = counted.odds().boards();
        Chance chance = chance(player);
        return WORDS.say("odds.outcomes", percent(chance.wins(), deals), percent(chance.ties(), deals));
    }

    /** Who is the favourite. */
    Text title(PlayerNames names) {
        List<Player> favourites = players.stream().filter(this::isFavourite).toList();
        boolean isCertain = chance(favourites.get(0)).wins() == counted.odds().boards();
        String key = !counted.isExact() ? "range.estimated" : isCertain ? "odds.certain" : "odds.favourite";
        return names.sentence(names.say(WORDS, key, favourites, of(favourites.get(0))));
    }

    Text inFull(Player player, Text who) {
        return WORDS.say("odds.player", who, of(player), outcomes(player));
    }

    /** A sample cannot show that something never happens, or always does. */
    private Text percent(long part, long whole) {
        return Percent.of(counted.isExact() ? part : Math.max(1, Math.min(part, whole - 1)), whole);
    }
}
