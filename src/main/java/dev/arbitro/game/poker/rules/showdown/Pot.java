package dev.arbitro.game.poker.rules.showdown;

import java.util.List;
import java.util.stream.IntStream;

/** The main pot or a side pot, with the contest among those who can win it. */
public record Pot(long chips, Contest contest) {
    /** The whole pot, or the half that takes the odd chip. */
    public List<Award> highAwards() {
        return share(chips - lowHalf(), contest.winners());
    }

    /** Empty unless the pot is halved. */
    public List<Award> lowAwards() {
        return contest.splitsHighAndLow() ? share(lowHalf(), contest.lowWinners()) : List.of();
    }

    private long lowHalf() {
        return contest.splitsHighAndLow() ? chips / 2 : 0;
    }

    /** Evenly, and the chips left over one each in seat order. */
    private static List<Award> share(long chips, List<ShownHand> winners) {
        long each = chips / winners.size();
        long odd = chips % winners.size();
        return IntStream.range(0, winners.size())
                .mapToObj(seat -> new Award(winners.get(seat).player(), seat < odd ? each + 1 : each))
                .toList();
    }
}
