package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the turn and the river together can make for a player whom no single card puts ahead.
 *
 * @param hands the categories that would do it, the likeliest first
 * @param makesLow whether two cards can also bring the best low
 * @param onlySplits whether those hands at best tie
 */
public record RunnerRunner(List<Category> hands, boolean makesLow, boolean onlySplits) {
    /** For a deal on the flop. Empty if no two cards help, or if one card is enough for what they would bring. */
    public static Optional<RunnerRunner> of(Deal deal, Player player) {
        int seat = 1 << deal.players().indexOf(player);
        BoardJudges judge = new BoardJudges();
        List<Card> left = deal.remainingCards();
        List<Category> wins = new ArrayList<>();
        List<Category> ties = new ArrayList<>();
        boolean makesLow = false;
        boolean sharesWithOneCard = false;
        for (int turn = 0; turn < left.size(); turn++) {
            Deal onTurn = deal.with(left.get(turn));
            int sharing = Lead.players(judge.high(onTurn)) | Lead.players(judge.low(onTurn));
            sharesWithOneCard |= (sharing & seat) != 0;
            for (Card river : left.subList(0, turn)) {
                Deal board = onTurn.with(river);
                long high = judge.high(board);
                if ((Lead.players(high) & seat) != 0) {
                    (Lead.players(high) == seat ? wins : ties)
                            .add(categoryOf(high, deal.rules().ranking()));
                }
                makesLow |= (Lead.players(judge.low(board)) & seat) != 0;
            }
        }
        boolean bringsOnlyAShare = wins.isEmpty() || deal.rules().variant().hasLow();
        List<Category> hands = likeliestFirst(wins.isEmpty() ? ties : wins);
        boolean helps = makesLow || !hands.isEmpty();
        return helps && !(bringsOnlyAShare && sharesWithOneCard)
                ? Optional.of(new RunnerRunner(hands, makesLow, wins.isEmpty()))
                : Optional.empty();
    }

    private static List<Category> likeliestFirst(List<Category> byBoard) {
        return Stream.of(Category.values())
                .filter(byBoard::contains)
                .sorted(Comparator.comparingInt(category -> -Collections.frequency(byBoard, category)))
                .toList();
    }

    private static Category categoryOf(long lead, Ranking ranking) {
        int tier = WildStrength.tier(Lead.strength(lead));
        return Stream.of(Category.values())
                .filter(category -> ranking.tier(category) == tier)
                .findAny()
                .orElseThrow();
    }
}
