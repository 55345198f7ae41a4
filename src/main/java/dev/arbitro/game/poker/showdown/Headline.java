package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.stream.Stream;

/** A showdown's ruling in one line. */
final class Headline {

    private final HandNames hands;
    private final PlayerNames players;

    Headline(HandNames hands, PlayerNames players) {
        this.hands = hands;
        this.players = players;
    }

    /** Side pots are named only where somebody else gets a part of one. */
    Text of(Contest main, List<Pot> sidePots) {
        List<ShownHand> sideWinners = sidePots.stream()
                .flatMap(pot -> takers(pot.contest()))
                .distinct()
                .toList();
        return takers(main).toList().containsAll(sideWinners)
                ? of(main)
                : WORDS.say("title.side", of(main), sidePots.size(), players.of(sideWinners));
    }

    private Text of(Contest contest) {
        Text winners = players.of(contest.winners());
        int count = contest.winners().size();
        Text hand = hands.inSentence(contest.winningHand());
        if (contest.entrants().size() == 1) {
            return WORDS.say("title.alone", winners);
        }
        if (contest.isFullCycle()) {
            return WORDS.say("title.cycle", winners);
        }
        if (contest.lowWinners().isEmpty()) {
            return WORDS.say("title.high", winners, count, hand);
        }
        Text low = CardNames.of(contest.lowWinners().get(0).low().orElseThrow());
        return contest.splitsHighAndLow()
                ? WORDS.say(
                        "title.split",
                        winners,
                        count,
                        hand,
                        players.of(contest.lowWinners()),
                        contest.lowWinners().size(),
                        low)
                : WORDS.say("title.scoop", winners, count, hand, low);
    }

    private static Stream<ShownHand> takers(Contest contest) {
        return Stream.concat(contest.winners().stream(), contest.lowWinners().stream());
    }
}
