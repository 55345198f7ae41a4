package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Gives straight flushes their wins over full houses and four of a kind. They are so few that each pair of hands is visited. */
final class StraightFlushWins {
    private final FlushBoards boards;
    private final long[] flushes;
    private final int[] parts;
    private final long[][] opponentsByKind;
    private final int[] opposingKinds;

    StraightFlushWins(FlushBoards boards, long[] flushes, long[] opponents) {
        this.boards = boards;
        this.flushes = flushes;
        parts = Arrays.stream(flushes).mapToInt(boards::suited).distinct().toArray();
        opponentsByKind = boards.plain.byKind(opponents);
        opposingKinds = IntStream.range(0, opponentsByKind.length)
                .filter(kind -> opponentsByKind[kind].length > 0)
                .toArray();
    }

    HeadsUpWins count() {
        long deals = 0;
        // A board with five cards of the suit has no pair, and so no full house.
        for (int draw = 0; boards.canPair && draw < boards.suitedDraws.length; draw++) {
            for (int part : parts) {
                if ((part & boards.suitedDraws[draw]) == 0
                        && boards.flush(part, draw) >= boards.strength.aboveFlush()) {
                    deals += dealsAgainstFullHouses(part, draw);
                }
            }
        }
        return new HeadsUpWins(0, deals, -deals);
    }

    private long dealsAgainstFullHouses(int part, int suitedDraw) {
        long[] own = Arrays.stream(flushes)
                .filter(hand -> boards.suited(hand) == part)
                .toArray();
        int aboveFlush = boards.strength.aboveFlush();
        long deals = 0;
        for (int draw = 0; draw < boards.ways.length; draw++) {
            int[] strengths = boards.plainOn(suitedDraw, draw).strengths();
            for (int kind : opposingKinds) {
                if (strengths[kind] >= aboveFlush) {
                    deals += deals(own, opponentsByKind[kind], boards.suitedDraws[suitedDraw], boards.ways[draw]);
                }
            }
        }
        return deals;
    }

    private int deals(long[] own, long[] opponents, int taken, int[] ways) {
        int deals = 0;
        for (long opponent : opponents) {
            for (long hand : own) {
                if ((hand & opponent) == 0 && (boards.suited(opponent) & taken) == 0) {
                    deals += ways[boards.offSuit(hand)] + ways[boards.offSuit(opponent)] - ways[Patterns.EMPTY];
                }
            }
        }
        return deals;
    }
}
