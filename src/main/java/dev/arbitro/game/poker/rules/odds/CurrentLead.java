package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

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
        BoardJudges judge = new BoardJudges();
        Map<Card, List<Player>> leadersAfter = new LinkedHashMap<>();
        for (Card next : deal.remainingCards()) {
            leadersAfter.put(next, leadersOf(deal.with(next), judge));
        }
        List<Player> leaders = leadersOf(deal, judge);
        return new CurrentLead(
                leaders.stream()
                        .map(player -> new ShownHand(player, deal.rules().hand(player.cards(), deal.board())))
                        .toList(),
                deal.players().stream()
                        .filter(player -> !leaders.contains(player))
                        .map(player -> outs(player, leadersAfter))
                        .toList());
    }

    private static Outs outs(Player player, Map<Card, List<Player>> leadersAfter) {
        List<Card> ahead = new ArrayList<>();
        List<Card> level = new ArrayList<>();
        leadersAfter.forEach((card, leaders) -> {
            if (leaders.contains(player)) {
                (leaders.size() == 1 ? ahead : level).add(card);
            }
        });
        return new Outs(player, List.copyOf(ahead), List.copyOf(level));
    }

    private static List<Player> leadersOf(Deal deal, BoardJudges judge) {
        WinCounts counts = new WinCounts(deal.players().size());
        counts.boardsWonBy(Lead.players(judge.high(deal)))[Lead.players(judge.low(deal))]++;
        Odds now = counts.odds();
        return IntStream.range(0, deal.players().size())
                .filter(seat -> now.isFavourite(now.chances().get(seat)))
                .mapToObj(deal.players()::get)
                .toList();
    }
}
