package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.Shown;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The next cards that help a trailing player. To be ahead is to be owed the largest share if the hand ended there.
 *
 * @param ahead cards that put the player ahead alone
 * @param level cards after which the player shares the lead
 */
public record Outs(Player player, List<Card> ahead, List<Card> level) {
    /** The outs of each trailing player, on a board of three or four cards. */
    public static List<Outs> of(Deal deal) {
        Map<Card, List<Player>> leadersAfter = new LinkedHashMap<>();
        for (Card next : deal.stock()) {
            List<Card> board = new ArrayList<>(deal.board());
            board.add(next);
            leadersAfter.put(
                    next,
                    leaders(Showdown.of(deal.rules(), board, deal.players()).contest()));
        }
        List<Player> leaders =
                leaders(Showdown.of(deal.rules(), deal.board(), deal.players()).contest());
        return deal.players().stream()
                .filter(player -> !leaders.contains(player))
                .map(player -> of(player, leadersAfter))
                .toList();
    }

    private static Outs of(Player player, Map<Card, List<Player>> leadersAfter) {
        List<Card> ahead = new ArrayList<>();
        List<Card> level = new ArrayList<>();
        leadersAfter.forEach((card, leaders) -> {
            if (leaders.contains(player)) {
                (leaders.size() == 1 ? ahead : level).add(card);
            }
        });
        return new Outs(player, List.copyOf(ahead), List.copyOf(level));
    }

    private static List<Player> leaders(Contest contest) {
        int largest = contest.entrants().stream()
                .mapToInt(entrant -> share(entrant, contest))
                .max()
                .orElseThrow();
        return contest.entrants().stream()
                .filter(entrant -> share(entrant, contest) == largest)
                .map(Shown::player)
                .toList();
    }

    private static int share(Shown entrant, Contest contest) {
        return Stream.of(contest.winners(), contest.lowWinners())
                .filter(winners -> winners.contains(entrant))
                .mapToInt(winners -> Chance.POT / winners.size())
                .sum();
    }
}
