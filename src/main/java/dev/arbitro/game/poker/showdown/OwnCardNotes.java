package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Counterfeit;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.game.poker.wording.RankForm;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which of the players' own cards count for less than they think: a counterfeited pair, or a card that does not play. */
record OwnCardNotes(Showdown showdown, PlayerNames players) {

    /** The one note that is likeliest to be argued about. Idle cards are so only between hands of one category. */
    Optional<Text> brief() {
        Contest contest = showdown.contest();
        boolean isClose = contest.winners().size() > 1
                || contest.runnersUp().stream()
                        .anyMatch(next ->
                                next.hand().category() == contest.winningHand().category());
        return Counterfeit.in(showdown).stream()
                .findFirst()
                .map(this::counterfeit)
                .or(() -> idleCards().filter(note -> isClose));
    }

    List<Text> inFull() {
        return Stream.concat(Counterfeit.in(showdown).stream().map(this::counterfeit), idleCards().stream())
                .toList();
    }

    private Text counterfeit(Counterfeit counterfeit) {
        return players.say(
                WORDS,
                "why.counterfeit",
                counterfeit.player(),
                CardNames.of(counterfeit.boardCards()),
                RankForm.OF_MANY.of(counterfeit.pair()));
    }

    /** Of the winners and, unless they tie, the runners-up. */
    private Optional<Text> idleCards() {
        Contest contest = showdown.contest();
        if (!showdown.playsAnyFiveWithBoard()
                || showdown.boardPlays()
                || contest.entrants().size() == 1) {
            return Optional.empty();
        }
        List<Player> told =
                Counterfeit.in(showdown).stream().map(Counterfeit::player).toList();
        List<ShownHand> rivals = contest.winners().size() > 1 ? List.of() : contest.runnersUp();
        List<ShownHand> owners = Stream.concat(contest.winners().stream(), rivals.stream())
                .filter(shown -> !shown.idleCards().isEmpty())
                .filter(shown -> !told.contains(shown.player()))
                .toList();
        int count = owners.stream().mapToInt(shown -> shown.idleCards().size()).sum();
        List<Text> cards = owners.stream()
                .map(shown -> players.owning(shown.player(), CardNames.of(shown.idleCards())))
                .toList();
        return count == 0 ? Optional.empty() : Optional.of(WORDS.say("why.idle", Text.and(cards), count));
    }
}
