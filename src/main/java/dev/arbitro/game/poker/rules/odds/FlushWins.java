package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/**
 * The wins of some flushes and of their opponents, if a flush beats whatever is no flush. That depends only on the suited
 * part of each hand, so the hands are first added up by their parts, which are 92 at most.
 */
final class FlushWins {
    private final FlushBoards boards;
    private final int[] ownParts;
    private final int[] opposingParts;

    /** For each two parts, the deals of their hands with any off-suit draw. */
    private final int[][] deals;

    FlushWins(FlushBoards boards, long[] flushes, long[] opponents) {
        this.boards = boards;
        ownParts = partsOf(flushes);
        opposingParts = partsOf(opponents);
        deals = new int[ownParts.length][opposingParts.length];
        int[] ways = new int[Patterns.first(3)];
        for (int[] oneDraw : boards.ways) {
            Arrays.setAll(ways, held -> ways[held] + oneDraw[held]);
        }
        int[] parts = Arrays.stream(opponents)
                .mapToInt(hand -> Arrays.binarySearch(opposingParts, boards.suited(hand)))
                .toArray();
        int[] waysLeft = Arrays.stream(opponents)
                .mapToInt(hand -> ways[boards.offSuit(hand)])
                .toArray();
        for (long flush : flushes) {
            int[] byPart = deals[Arrays.binarySearch(ownParts, boards.suited(flush))];
            int waysTaken = ways[Patterns.EMPTY] - ways[boards.offSuit(flush)];
            for (int opponent = 0; opponent < opponents.length; opponent++) {
                if ((flush & opponents[opponent]) == 0) {
                    byPart[parts[opponent]] += waysLeft[opponent] - waysTaken;
                }
            }
        }
    }

    HeadsUpWins count() {
        HeadsUpWins wins = HeadsUpWins.NONE;
        for (int draw = 0; draw < boards.suitedDraws.length; draw++) {
            wins = wins.plus(countOn(draw));
        }
        return wins;
    }

    private HeadsUpWins countOn(int draw) {
        int taken = boards.suitedDraws[draw];
        int[] possible = new int[opposingParts.length];
        int[] strengths = new int[opposingParts.length];
        int count = 0;
        for (int part = 0; part < opposingParts.length; part++) {
            if ((opposingParts[part] & taken) == 0) {
                possible[count] = part;
                strengths[count++] = boards.flush(opposingParts[part], draw);
            }
        }
        long won = 0;
        long lost = 0;
        for (int part = 0; part < ownParts.length; part++) {
            if ((ownParts[part] & taken) == 0) {
                int own = boards.flush(ownParts[part], draw);
                int[] byPart = deals[part];
                for (int index = 0; index < count; index++) {
                    won += byPart[possible[index]] & Strength.maskIfWeaker(strengths[index], own);
                    lost += byPart[possible[index]] & Strength.maskIfWeaker(own, strengths[index]);
                }
            }
        }
        return new HeadsUpWins(0, won, lost);
    }

    private int[] partsOf(long[] hands) {
        return Arrays.stream(hands).mapToInt(boards::suited).distinct().sorted().toArray();
    }
}
