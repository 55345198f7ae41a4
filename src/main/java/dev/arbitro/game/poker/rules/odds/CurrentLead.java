package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a hand stands on the flop or the turn. To lead is to be owed the largest share if the hand ended there.
 *
 * @param trailing everybody else, in seat order
 */
public record CurrentLead(List<ShownHand> leaders, List<Outs> trailing) {
    /**
     * The next cards that help a trailing player.
     *
     * @param ahead those after which the player leads alone
     * @param level those after which the player shares the lead
     */
    public record Outs(Player player, List<Card> ahead, List<Card> level) {}

    public static CurrentLead of(Deal deal) {
        Map<Card, List<ShownHand>> leadersAfter = new LinkedHashMap<>();
        for (Card next : deal.remainingCards()) {
            leadersAfter.put(next, leadersOn(deal.with(next).board(), deal));
        }
        List<ShownHand> leaders = leadersOn(deal.board(), deal);
        List<Outs> trailing = deal.players().stream()
                .filter(player -> !isAmong(leaders, player))
                .map(player -> outs(player, leadersAfter))
                .toList();
        return new CurrentLead(leaders, trailing);
    }

    private static Outs outs(Player player, Map<Card, List<ShownHand>> leadersAfter) {
        List<Card> ahead = new ArrayList<>();
        List<Card> level = new ArrayList<>();
        leadersAfter.forEach((card, leaders) -> {
            if (isAmong(leaders, player)) {
                (leaders.size() == 1 ? ahead : level).add(card);
            }
        });
        return new Outs(player, List.copyOf(ahead), List.copyOf(level));
    }

    private static boolean isAmong(List<ShownHand> leaders, Player player) {
        return leaders.stream().anyMatch(leader -> leader.player().equals(player));
    }

    private static List<ShownHand> leadersOn(List<Card> board, Deal deal) {
        Showdown showdown = Showdown.of(deal.rules(), board, deal.players());
        List<ShownHand> entrants = showdown.contest().entrants();
        List<List<Player>> takers = showdown.takers();
        int largest = entrants.stream()
                .mapToInt(entrant -> share(entrant, takers))
                .max()
                .orElseThrow();
        return entrants.stream()
                .filter(entrant -> share(entrant, takers) == largest)
                .toList();
    }

    private static int share(ShownHand entrant, List<List<Player>> takers) {
        return takers.stream()
                .filter(winners -> winners.contains(entrant.player()))
                .mapToInt(winners -> Chance.POT / winners.size())
                .sum();
    }
}
