package dev.arbitro.game.mahjong.rules;

import static dev.arbitro.game.mahjong.rules.Tile.EAST;
import static dev.arbitro.game.mahjong.rules.Tile.GREEN;
import static dev.arbitro.game.mahjong.rules.Tile.M1;
import static dev.arbitro.game.mahjong.rules.Tile.M9;
import static dev.arbitro.game.mahjong.rules.Tile.NORTH;
import static dev.arbitro.game.mahjong.rules.Tile.P1;
import static dev.arbitro.game.mahjong.rules.Tile.P9;
import static dev.arbitro.game.mahjong.rules.Tile.RED;
import static dev.arbitro.game.mahjong.rules.Tile.S1;
import static dev.arbitro.game.mahjong.rules.Tile.S2;
import static dev.arbitro.game.mahjong.rules.Tile.S3;
import static dev.arbitro.game.mahjong.rules.Tile.S4;
import static dev.arbitro.game.mahjong.rules.Tile.S6;
import static dev.arbitro.game.mahjong.rules.Tile.S8;
import static dev.arbitro.game.mahjong.rules.Tile.S9;
import static dev.arbitro.game.mahjong.rules.Tile.SOUTH;
import static dev.arbitro.game.mahjong.rules.Tile.WEST;
import static dev.arbitro.game.mahjong.rules.Tile.WHITE;

import java.util.List;

/** Sets of tile kinds, one {@linkplain Tile#bit() bit} a kind, so that a rule about a whole hand is a single test. */
public final class Kinds {
    public static final long WINDS = of(EAST, SOUTH, WEST, NORTH);
    public static final long DRAGONS = of(WHITE, GREEN, RED);
    public static final long HONOURS = WINDS | DRAGONS;
    public static final long TERMINALS = of(M1, M9, P1, P9, S1, S9);
    public static final long ORPHANS = TERMINALS | HONOURS;
    public static final long SIMPLES = ~ORPHANS;
    public static final long NUMBERS = EAST.bit() - 1;
    public static final long ALL = NUMBERS | HONOURS;
    public static final long GREENS = of(S2, S3, S4, S6, S8, GREEN);

    private static final long ONES = of(M1, P1, S1);
    private static final long CHARACTERS = P1.bit() - 1;

    private Kinds() {}

    public static long of(Tile... tiles) {
        return of(List.of(tiles));
    }

    /** These ranks in all three suits. */
    public static long ofRanks(int... ranks) {
        long kinds = 0;
        for (int rank : ranks) {
            kinds |= ONES << (rank - 1);
        }
        return kinds;
    }

    /** These ranks in one suit. */
    public static long of(Suit suit, int... ranks) {
        return ofRanks(ranks) & (CHARACTERS << suit.firstIndex());
    }

    public static long of(List<Tile> tiles) {
        long kinds = 0;
        for (Tile tile : tiles) {
            kinds |= tile.bit();
        }
        return kinds;
    }

    /** One of each, in order. */
    public static List<Tile> tilesOf(long kinds) {
        return Tile.KINDS.stream().filter(tile -> tile.isIn(kinds)).toList();
    }

    /** How many of the three numbered suits appear. */
    public static int suitsIn(long kinds) {
        return Long.signum(kinds & CHARACTERS)
                + Long.signum(kinds >> 9 & CHARACTERS)
                + Long.signum(kinds >> 18 & CHARACTERS);
    }

    public static boolean hasRankInAllSuits(long kinds) {
        return (kinds & kinds >> 9 & kinds >> 18 & CHARACTERS) != 0;
    }

    /** Whether one suit has its 1, 4 and 7, which is where the runs of a full straight begin. */
    public static boolean hasOneFourSeven(long kinds) {
        return (kinds & kinds >> 3 & kinds >> 6 & ONES) != 0;
    }
}
