package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Lows;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.DecidingFactor;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.RankForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says what decided.
 *
 * @param showdown among all who show
 */
record Reasons(Showdown showdown, PlayerNames players) {
    /** More would hide the ruling, and they all teach the same rule. */
    private static final int MAX_UNPLAYABLE_HANDS = 2;

    /** Explains the main pot, or the whole showdown if there are no chips. */
    List<Text> of(Showdown pot) {
        Contest contest = pot.contest();
        List<Text> reasons = showdown.contest().entrants().stream()
                .filter(shown -> !contest.entrants().contains(shown))
                .map(shown -> say("why.no-stake", shown.player()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (contest.entrants().size() == 1) {
            return reasons;
        }
        if (contest.winners().size() > 1) {
            reasons.add(tie(pot));
        }
        decidingFactor(contest).ifPresent(reasons::add);
        reasons.addAll(new LowReasons(hands(), players).rulesInPlay(contest));
        pot.unplayableHands().stream()
                .limit(MAX_UNPLAYABLE_HANDS)
                .map(this::unplayable)
                .forEach(reasons::add);
        if (showdown.rules().variant().hasLow()) {
            reasons.add(pot.lowHalf().map(this::low).orElseGet(this::noLow));
        }
        return reasons;
    }

    /** Why the best of the losers lost. */
    Optional<Text> decidingFactor(Contest contest) {
        return contest.decidingFactor().map(factor -> explain(factor, contest));
    }

    private Text tie(Showdown pot) {
        Contest contest = pot.contest();
        if (contest.isFullCycle()) {
            return WORDS.say("why.cycle");
        }
        if (pot.boardPlays()) {
            return WORDS.say("why.board");
        }
        if (contest.order() == HandOrder.BADUGI) {
            return WORDS.say("why.badugi.tie");
        }
        Wilds wilds = pot.rules().wilds();
        Stream<Integer> wildsHeld = contest.winners().stream()
                .map(shown -> wilds.wildAmong(shown.hand().cards()).size());
        if (wildsHeld.distinct().count() > 1) {
            return WORDS.say("why.tie.wilds");
        }
        boolean hasSpareCards =
                pot.board().size() + contest.winners().get(0).player().cards().size() > Hand.SIZE;
        return WORDS.say(hasSpareCards ? "why.tie.five" : "why.tie");
    }

    private Text explain(DecidingFactor decidingFactor, Contest contest) {
        ShownHand runnerUp = contest.runnersUp().get(0);
        Player player = runnerUp.player();
        Hand winner = contest.winningHand();
        Hand loser = runnerUp.hand();
        boolean isHigh = contest.order() == HandOrder.HIGH;
        if (decidingFactor instanceof DecidingFactor.FewerWilds) {
            return say("why.wilds", player, loser.handicap(), winner.handicap());
        }
        if (decidingFactor instanceof DecidingFactor.Kicker kicker
                && (isHigh || loser.category() != Category.HIGH_CARD)) {
            Text which =
                    WORDS.say("kicker." + (kicker.place() - loser.category().madeCards() + 1));
            Text ranks = ShowdownWords.against(RankForm.ONE, kicker.place(), loser, winner);
            return say(isHigh ? "why.kicker" : "why.low.kicker", player, hands().inSentence(loser), which, ranks);
        }
        if (!isHigh) {
            return new LowReasons(hands(), players).explain(decidingFactor, winner, runnerUp);
        }
        if (decidingFactor instanceof DecidingFactor.BetterRank higher) {
            return higherRank(higher.place(), winner, loser, player);
        }
        if (decidingFactor instanceof DecidingFactor.BetterSuit suit) {
            return say("why.suit", player, CardNames.of(suit.winning()), CardNames.of(suit.losing()));
        }
        if (decidingFactor instanceof DecidingFactor.BetterScala scala) {
            return say("why.scala", player, Ids.of(scala.winning()), Ids.of(scala.losing()));
        }
        return decidingFactor instanceof DecidingFactor.FlushOverFullHouse
                ? say("why.flush", player)
                : say("why.category", player, hands().kind(loser), hands().kind(winner));
    }

    private Text higherRank(int place, Hand winner, Hand loser, Player player) {
        Text groups = ShowdownWords.against(RankForm.MANY, place, loser, winner);
        Text cards = ShowdownWords.against(RankForm.ONE, place, loser, winner);
        return switch (loser.category()) {
            case HIGH_CARD -> say("why.high-card", player, cards);
            case PAIR, THREE_OF_A_KIND, FOUR_OF_A_KIND, FIVE_OF_A_KIND ->
                say("why.rank", player, hands().kind(loser), groups);
            case TWO_PAIR -> say(place == 0 ? "why.top-pair" : "why.second-pair", player, groups);
            case FULL_HOUSE -> say(place == 0 ? "why.house-three" : "why.house-pair", player, groups);
            case FLUSH -> say("why.card", player, hands().kind(loser), WORDS.say("card." + (place + 1)), cards);
            case STRAIGHT, STRAIGHT_FLUSH, ROYAL_FLUSH ->
                loser.acePlaysLow()
                        ? say("why.low-ace", player, hands().kind(loser), cards)
                        : say("why.card", player, hands().kind(loser), WORDS.say("card.1"), cards);
        };
    }

    private Text unplayable(Showdown.UnplayableHand unplayable) {
        List<Card> own = unplayable.hand().among(unplayable.player().cards());
        Player player = unplayable.player();
        if (unplayable.hand().category() == Category.FLUSH
                && own.size() == 1
                && showdown.rules().wilds().wildAmong(player.cards()).isEmpty()
                && Card.inSuit(own.get(0).suit(), player.cards()).size() == 1) {
            return say(
                    "why.omaha.flush",
                    player,
                    WORDS.say("suit." + Ids.of(own.get(0).suit())));
        }
        return say(
                own.isEmpty() ? "why.omaha.board" : "why.omaha",
                player,
                CardNames.of(unplayable.hand()),
                hands().category(unplayable.hand()),
                own.size());
    }

    private Text low(Contest low) {
        if (low.decidingFactor()
                .filter(DecidingFactor.FewerWilds.class::isInstance)
                .isPresent()) {
            return say("why.low.wilds", low.runnersUp().get(0).player());
        }
        return low.runnersUp().stream()
                .findFirst()
                .map(next ->
                        say("why.low", next.player(), CardNames.ranks(next.hand()), CardNames.ranks(low.winningHand())))
                .orElse(players.say(WORDS, "why.low.only", low.winningPlayers()));
    }

    private Text noLow() {
        if (!showdown.rules().variant().hasBoard()) {
            return WORDS.say("why.low.nobody");
        }
        Wilds wilds = showdown.rules().wilds();
        int lowCards = Lows.ranksUpToEight(wilds.plainAmong(showdown.board()))
                + wilds.wildAmong(showdown.board()).size();
        return WORDS.say(lowCards < 3 ? "why.low.board" : "why.low.none");
    }

    private HandNames hands() {
        return HandNames.in(showdown.rules());
    }

    private Text say(String key, Player player, Object... rest) {
        return players.say(WORDS, key, player, rest);
    }
}
