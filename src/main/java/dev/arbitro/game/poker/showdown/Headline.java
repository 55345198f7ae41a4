package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.stream.IntStream;

/** A showdown's ruling in one line. */
record Headline(PlayerNames players) {

    /** Side pots are named only where somebody else gets a part of one. */
    Text of(List<Run> runs) {
        Text main = runs.size() == 1 ? of(runs.get(0).main()) : ofBoards(runs);
        List<Player> sideTakers = runs.stream()
                .flatMap(run -> run.sideTakers().stream())
                .distinct()
                .toList();
        return runs.stream().allMatch(run -> run.takers().containsAll(run.sideTakers()))
                ? main
                : WORDS.say("title.side", main, runs.get(0).sidePots().size(), players.objects(sideTakers));
    }

    Text of(Showdown showdown) {
        Contest contest = showdown.contest();
        List<Player> winners = contest.winningPlayers();
        Text hand = HandNames.in(showdown.rules()).inSentence(contest.winningHand());
        if (contest.entrants().size() == 1) {
            return players.say(WORDS, "title.alone", winners);
        }
        if (contest.isFullCycle()) {
            return players.say(WORDS, "title.cycle", winners);
        }
        return showdown.lowHalf()
                .map(low -> ofHalves(winners, hand, low))
                .orElseGet(() -> players.say(WORDS, "title.wins", winners, hand));
    }

    private Text ofHalves(List<Player> highWinners, Text high, Contest lowHalf) {
        Text low = CardNames.ranks(lowHalf.winningHand());
        if (highWinners.equals(lowHalf.winningPlayers())) {
            return players.say(WORDS, "title.scoop", highWinners, high, low);
        }
        return Text.join(
                "; ",
                List.of(
                        players.say(WORDS, "title.high", highWinners, high),
                        players.say(WORDS, "title.low", lowHalf.winningPlayers(), low)));
    }

    private Text ofBoards(List<Run> runs) {
        List<Player> first = runs.get(0).takers();
        if (runs.stream().allMatch(run -> run.takers().equals(first))) {
            return players.say(WORDS, "title.boards", first, WORDS.say("boards.all." + runs.size()));
        }
        return Text.join(
                "; ",
                IntStream.range(0, runs.size())
                        .mapToObj(run -> WORDS.say(
                                "title.board",
                                run + 1,
                                players.objects(runs.get(run).takers())))
                        .toList());
    }
}
