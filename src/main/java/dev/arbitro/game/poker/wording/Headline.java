package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.Shown;
import java.util.List;
import java.util.stream.Stream;

/** A showdown's ruling in one line. */
public record Headline(HandNames hands, PlayerNames players) {
    /** Side pots are named only where somebody else gets a part of one. */
    public Text of(Contest main, List<Pot> sidePots) {
        List<Shown> sideWinners = sidePots.stream()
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

    private static Stream<Shown> takers(Contest contest) {
        return Stream.concat(contest.winners().stream(), contest.lowWinners().stream());
    }
}
