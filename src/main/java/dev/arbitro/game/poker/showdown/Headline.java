package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pot;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.stream.Stream;

/** A showdown's ruling in one line. */
final class Headline {
    private final PlayerNames players;

    Headline(PlayerNames players) {
        this.players = players;
    }

    /** Side pots are named only where somebody else gets a part of one. */
    Text of(Contest main, List<Pot> sidePots) {
        List<Player> sideWinners = sidePots.stream()
                .flatMap(pot -> takers(pot.contest()))
                .distinct()
                .toList();
        return takers(main).toList().containsAll(sideWinners)
                ? of(main)
                : WORDS.say("title.side", of(main), sidePots.size(), players.objects(sideWinners));
    }

    Text of(Contest contest) {
        List<Player> winners = ShownHand.players(contest.winners());
        Text hand = new HandNames(contest.ranking()).inSentence(contest.winningHand());
        if (contest.entrants().size() == 1) {
            return players.say(WORDS, "title.alone", winners);
        }
        if (contest.isFullCycle()) {
            return players.say(WORDS, "title.cycle", winners);
        }
        if (contest.lowWinners().isEmpty()) {
            return players.say(WORDS, "title.wins", winners, hand);
        }
        Text low = CardNames.of(contest.lowWinners().get(0).low().orElseThrow());
        if (!contest.splitsHighAndLow()) {
            return players.say(WORDS, "title.scoop", winners, hand, low);
        }
        return Text.join(
                "; ",
                List.of(
                        players.say(WORDS, "title.high", winners, hand),
                        players.say(WORDS, "title.low", ShownHand.players(contest.lowWinners()), low)));
    }

    private static Stream<Player> takers(Contest contest) {
        return Stream.concat(contest.winners().stream(), contest.lowWinners().stream())
                .map(ShownHand::player);
    }
}
