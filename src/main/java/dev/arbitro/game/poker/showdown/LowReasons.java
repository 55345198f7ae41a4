package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.DecidingFactor;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.LowRules;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.RankForm;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says what decided in a game that the lowest hand wins, but for the kicker of a pair and the number of wilds. */
record LowReasons(HandNames hands, PlayerNames players) {
    private static final Set<Category> RUNS_AND_SUITS =
            EnumSet.of(Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH);

    Text explain(DecidingFactor factor, Hand winner, ShownHand runnerUp) {
        Player player = runnerUp.player();
        Hand loser = runnerUp.hand();
        if (factor instanceof DecidingFactor.MoreCards) {
            return say(
                    "why.badugi.fewer",
                    player,
                    loser.cards().size(),
                    winner.cards().size());
        }
        if (factor instanceof DecidingFactor.Kicker kicker) {
            return onCard(kicker.place(), winner, loser, player);
        }
        if (factor instanceof DecidingFactor.BetterRank lower) {
            return lowerRank(lower.place(), winner, loser, player);
        }
        return RUNS_AND_SUITS.contains(loser.category()) && !RUNS_AND_SUITS.contains(winner.category())
                ? say("why.low.counts-against", player, hands.kind(loser))
                : say("why.low.category", player, hands.kind(loser), hands.kind(winner));
    }

    /** The rule that the winner's or the runner-up's cards turn on: in badugi, why a card does not count. */
    List<Text> rulesInPlay(Contest contest) {
        Stream<ShownHand> rivals = Stream.concat(
                contest.winners().stream().limit(1),
                contest.runnersUp().stream().limit(1));
        if (contest.order() == HandOrder.BADUGI) {
            return rivals.filter(shown -> !shown.idleCards().isEmpty())
                    .map(shown -> say(
                            "why.badugi.clash",
                            shown.player(),
                            shown.hand().cards().size(),
                            LowRules.clashes(shown.hand(), shown.player().cards())))
                    .toList();
        }
        return rivals.flatMap(shown -> LowRules.shownBy(shown.hand(), contest.order()).stream())
                .limit(1)
                .toList();
    }

    private Text lowerRank(int place, Hand winner, Hand loser, Player player) {
        if (loser.category() == Category.HIGH_CARD) {
            return onCard(place, winner, loser, player);
        }
        RankForm form = RUNS_AND_SUITS.contains(loser.category()) ? RankForm.ONE : RankForm.MANY;
        return say("why.low.rank", player, hands.kind(loser), ShowdownWords.against(form, place, loser, winner));
    }

    private Text onCard(int place, Hand winner, Hand loser, Player player) {
        return say(
                "why.low.card",
                player,
                CardNames.ranks(loser),
                HandNames.topCards(winner),
                HandNames.topCards(loser),
                WORDS.say("card." + (place + 1)),
                ShowdownWords.against(RankForm.ONE, place, winner, loser));
    }

    private Text say(String key, Player player, Object... rest) {
        return players.say(WORDS, key, player, rest);
    }
}
