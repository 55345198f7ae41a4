package dev.arbitro.game.mahjong.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A player's concealed tiles and melds. */
public record Hand(List<Tile> concealed, List<Meld> melds) {
    /** The size of a hand that is waiting for a tile. */
    public static final int WAITING = 13;

    /** The size of a hand that has just drawn. */
    public static final int FULL = 14;

    public Hand {
        concealed = List.copyOf(concealed);
        melds = List.copyOf(melds);
    }

    /** The number of tiles as players count them: a kan is three. */
    public int size() {
        return concealed.size() + 3 * melds.size();
    }

    public boolean isClosed() {
        for (Meld meld : melds) {
            if (meld.isOpen()) {
                return false;
            }
        }
        return true;
    }

    public List<Tile> tiles() {
        List<Tile> tiles = new ArrayList<>(FULL + 4);
        tiles.addAll(concealed);
        for (Meld meld : melds) {
            tiles.addAll(meld.tiles());
        }
        return tiles;
    }

    public TileCounts melded() {
        TileCounts melded = TileCounts.NONE;
        for (Meld meld : melds) {
            melded = melded.plus(meld.tiles());
        }
        return melded;
    }

    public Hand sorted() {
        return new Hand(Tile.sorted(concealed), melds);
    }

    public Hand plus(Tile tile) {
        List<Tile> tiles = new ArrayList<>(concealed);
        tiles.add(tile);
        return new Hand(tiles, melds);
    }

    /** This hand without that concealed tile, or else without another of its kind, such as the red five for a plain one. */
    public Optional<Hand> minusCopyOf(Tile tile) {
        return concealed.stream()
                .filter(held -> held.kind() == tile.kind())
                .min(Comparator.comparing(held -> held != tile))
                .map(this::minus);
    }

    /** This hand without one concealed copy of exactly that tile, which it must hold. */
    public Hand minus(Tile tile) {
        List<Tile> tiles = new ArrayList<>(concealed);
        tiles.remove(tiles.lastIndexOf(tile));
        return new Hand(tiles, melds);
    }
}
