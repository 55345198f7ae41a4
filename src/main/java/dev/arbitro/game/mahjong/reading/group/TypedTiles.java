package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A hand's tiles in the order and the groups that they were typed in. */
public record TypedTiles(List<Piece> pieces) {
    /** Without a tile that was named as the winning one. */
    public Hand hand() {
        List<Tile> concealed = new ArrayList<>(Hand.FULL);
        List<Meld> melds = new ArrayList<>(0);
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Melded melded) {
                melds.add(melded.meld());
            } else if (piece instanceof Piece.Loose) {
                concealed.addAll(piece.tiles());
            }
        }
        return new Hand(concealed, melds);
    }

    public Optional<Tile> winningTile() {
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Winning winning) {
                return Optional.of(winning.tile());
            }
        }
        return Optional.empty();
    }

    /** As {@link Hand#size} counts, with the winning tile. */
    public int size() {
        int size = winningTile().isPresent() ? 1 : 0;
        for (Piece piece : pieces) {
            size += piece instanceof Piece.Melded
                    ? 3
                    : piece instanceof Piece.Loose ? piece.tiles().size() : 0;
        }
        return size;
    }

    /** With the winning tile. */
    public Hand all() {
        Hand hand = hand();
        return winningTile().map(hand::plus).orElse(hand);
    }

    public TypedSets sets() {
        List<List<Tile>> groups = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Loose) {
                groups.add(piece.tiles());
            }
        }
        return new TypedSets(groups);
    }
}
