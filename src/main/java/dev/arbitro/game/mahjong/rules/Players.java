package dev.arbitro.game.mahjong.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How many play, and what follows from it: the seats, the tile set and the calls. */
public enum Players {
    FOUR(4, List.of(), true),
    /** Sanma. */
    THREE(3, List.of(Tile.M2, Tile.M3, Tile.M4, Tile.M5, Tile.M6, Tile.M7, Tile.M8), false);

    private final int count;
    private final long absentKinds;
    private final boolean allowsChi;

    Players(int count, List<Tile> absent, boolean allowsChi) {
        this.count = count;
        this.absentKinds = Kinds.of(absent);
        this.allowsChi = allowsChi;
    }

    public static Optional<Players> of(int count) {
        return Stream.of(values()).filter(players -> players.count == count).findAny();
    }

    public int count() {
        return count;
    }

    /** How many pay a tsumo. */
    public int opponents() {
        return count - 1;
    }

    /** The winds that have a seat, from the dealer's. */
    public List<Wind> seats() {
        return Wind.ALL.subList(0, count);
    }

    public boolean hasSeat(Wind wind) {
        return wind.ordinal() < count;
    }

    public boolean playsWith(Tile tile) {
        return !tile.isIn(absentKinds);
    }

    public boolean allows(Meld.Call call) {
        return allowsChi || call != Meld.Call.CHI;
    }

    /** The next tile that is in play, so with three players 1m indicates 9m. */
    public Tile doraAfter(Tile indicator) {
        Tile dora = indicator.next();
        while (!playsWith(dora)) {
            dora = dora.next();
        }
        return dora;
    }

    /** Every copy of the kinds that stay in the box. */
    public TileCounts absentTiles() {
        TileCounts absent = TileCounts.NONE;
        for (long left = absentKinds; left != 0; left &= left - 1) {
            absent = absent.plus(Tile.ofIndex(Long.numberOfTrailingZeros(left)), Tile.COPIES);
        }
        return absent;
    }
}
