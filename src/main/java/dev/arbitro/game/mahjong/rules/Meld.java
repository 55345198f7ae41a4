package dev.arbitro.game.mahjong.rules;

import java.util.List;
import java.util.Optional;

/** A set that lies on the table. Unlike a {@link Group}, it knows which of its fives is red. */
public record Meld(Call call, List<Tile> tiles) {
    /** How a meld was made. Only the concealed kan, {@code ANKAN}, leaves a hand closed. */
    public enum Call {
        CHI(Group.Shape.RUN),
        PON(Group.Shape.TRIPLET),
        KAN(Group.Shape.KAN),
        ANKAN(Group.Shape.KAN);

        private final Group.Shape shape;

        Call(Group.Shape shape) {
            this.shape = shape;
        }
    }

    /** The meld that these tiles make, in any order, if the call allows them. */
    public static Optional<Meld> of(Call call, List<Tile> tiles) {
        if (tiles.size() != (call.shape == Group.Shape.KAN ? 4 : 3)) {
            return Optional.empty();
        }
        Meld meld = new Meld(call, Tile.sorted(tiles));
        Group group = meld.group();
        boolean fits = (!group.isRun() || group.first().startsRun()) && group.kinds() == Kinds.of(tiles);
        return fits ? Optional.of(meld) : Optional.empty();
    }

    /** The chi, pon or open kan that these tiles make. */
    public static Optional<Meld> called(List<Tile> tiles) {
        return of(Call.CHI, tiles).or(() -> of(Call.PON, tiles)).or(() -> of(Call.KAN, tiles));
    }

    public boolean isOpen() {
        return call != Call.ANKAN;
    }

    public boolean isKan() {
        return call.shape == Group.Shape.KAN;
    }

    public int redFives() {
        int count = 0;
        for (Tile tile : tiles) {
            count += tile.isRed() ? 1 : 0;
        }
        return count;
    }

    public Group group() {
        return new Group(call.shape, tiles.get(0).kind(), isOpen());
    }
}
