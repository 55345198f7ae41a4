package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Low;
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

/** Says what decided. */
final class Reasons {
    /** More would hide the ruling, and they all teach the same rule. */
    private static final int MAX_UNPLAYABLE_HANDS = 2;

    private final Showdown showdown;
    private final HandNames hands;
    private final PlayerNames players;

    Reasons(Showdown showdown, HandNames hands, PlayerNames players) {
        this.showdown = showdown;
        this.hands = hands;
        this.players = players;
    }

    /** Explains the main pot, or the whole showdown if there are no chips. */
    List<Text> of(Contest contest) {
        List<Text> reasons = showdown.contest().entrants().stream()
                .filter(shown -> !contest.entrants().contains(shown))
                .map(shown -> WORDS.say("why.no-stake", players.of(shown)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (contest.entrants().size() == 1) {
            return reasons;
        }
        if (contest.winners().size() > 1) {
            reasons.add(tie(contest));
        }
        decidingFactor(contest).ifPresent(reasons::add);
        showdown.unplayableHands().stream()
                .limit(MAX_UNPLAYABLE_HANDS)
                .map(this::unplayable)
                .forEach(reasons::add);
        if (showdown.rules().variant().hasLow()) {
            reasons.add(low(contest));
        }
        return reasons;
    }

    /** Why the best of the losers lost. */
    Optional<Text> decidingFactor(Contest contest) {
        return contest.decidingFactor()
                .map(decidingFactor -> explain(
                        decidingFactor,
                        contest.winningHand(),
                        contest.runnersUp().get(0)));
    }

    private Text tie(Contest contest) {
        if (contest.isFullCycle()) {
            return WORDS.say("why.cycle");
        }
        if (showdown.boardPlays()) {
            return WORDS.say("why.board");
        }
        boolean hasSpareCards = showdown.board().size()
                        + contest.winners().get(0).player().cards().size()
                > Hand.SIZE;
        return WORDS.say(hasSpareCards ? "why.tie.five" : "why.tie");
    }

    private Text explain(DecidingFactor decidingFactor, Hand winner, ShownHand runnerUp) {
        Text name = players.of(runnerUp);
        Hand loser = runnerUp.high();
        if (decidingFactor instanceof DecidingFactor.Kicker kicker) {
            int place = kicker.place();
            return WORDS.say(
                    "why.kicker",
                    name,
                    hands.inSentence(loser),
                    WORDS.say("kicker." + (place - loser.category().madeCards() + 1)),
                    against(RankForm.ONE, place, loser, winner));
        }
        if (decidingFactor instanceof DecidingFactor.HigherRank higher) {
            return higherRank(higher.place(), winner, loser, name);
        }
        if (decidingFactor instanceof DecidingFactor.BetterSuit suit) {
            return WORDS.say("why.suit", name, CardNames.of(suit.winning()), CardNames.of(suit.losing()));
        }
        if (decidingFactor instanceof DecidingFactor.BetterScala scala) {
            return WORDS.say("why.scala", name, Ids.of(scala.winning()), Ids.of(scala.losing()));
        }
        return decidingFactor instanceof DecidingFactor.FlushOverFullHouse
                ? WORDS.say("why.flush", name)
                : WORDS.say("why.category", name, hands.kind(loser), hands.kind(winner));
    }

    private Text higherRank(int place, Hand winner, Hand loser, Text name) {
        Text groups = against(RankForm.MANY, place, loser, winner);
        Text cards = against(RankForm.ONE, place, loser, winner);
        return switch (loser.category()) {
            case HIGH_CARD -> WORDS.say("why.high-card", name, cards);
            case PAIR, THREE_OF_A_KIND, FOUR_OF_A_KIND -> WORDS.say("why.rank", name, hands.kind(loser), groups);
            case TWO_PAIR -> WORDS.say(place == 0 ? "why.top-pair" : "why.second-pair", name, groups);
            case FULL_HOUSE -> WORDS.say(place == 0 ? "why.house-three" : "why.house-pair", name, groups);
            case FLUSH -> WORDS.say("why.card", name, hands.kind(loser), WORDS.say("card." + (place + 1)), cards);
            case STRAIGHT, STRAIGHT_FLUSH, ROYAL_FLUSH ->
                loser.acePlaysLow()
                        ? WORDS.say("why.low-ace", name, hands.kind(loser), cards)
                        : WORDS.say("why.card", name, hands.kind(loser), WORDS.say("card.1"), cards);
        };
    }

    private static Text against(RankForm form, int place, Hand loser, Hand winner) {
        return WORDS.say("why.against", form.of(loser.rank(place)), form.of(winner.rank(place)));
    }

    private Text unplayable(Showdown.UnplayableHand unplayable) {
        List<Card> own = unplayable.ownCards();
        Text name = players.of(unplayable.player());
        if (unplayable.hand().category() == Category.FLUSH
                && own.size() == 1
                && isOnlyOfItsSuit(own.get(0), unplayable.player())) {
            return WORDS.say(
                    "why.omaha.flush",
                    name,
                    WORDS.say("suit." + Ids.of(own.get(0).suit())));
        }
        return WORDS.say(
                own.isEmpty() ? "why.omaha.board" : "why.omaha",
                name,
                CardNames.of(unplayable.hand().cards()),
                hands.category(unplayable.hand()),
                own.size());
    }

    private static boolean isOnlyOfItsSuit(Card card, Player player) {
        return player.cards().stream()
                        .filter(other -> other.suit() == card.suit())
                        .count()
                == 1;
    }

    private Text low(Contest contest) {
        if (contest.lowWinners().isEmpty()) {
            return WORDS.say(Low.ranksAmong(showdown.board()) < 3 ? "why.low.board" : "why.low.none");
        }
        Text best = CardNames.of(contest.lowWinners().get(0).low().orElseThrow());
        return contest.lowRunnersUp().stream()
                .findFirst()
                .map(next -> WORDS.say(
                        "why.low",
                        best,
                        players.of(next),
                        CardNames.of(next.low().orElseThrow())))
                .orElse(WORDS.say(
                        contest.lowWinners().size() == 1 ? "why.low.only" : "why.low.tie",
                        players.of(contest.lowWinners())));
    }
}
