package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Tile;

/** The place that the winning tile takes. */
public enum Wait {
    /** Either end of two in a row. */
    RYANMEN(0),
    /** The middle of a run. */
    KANCHAN(2),
    /** The 3 of 123, or the 7 of 789. */
    PENCHAN(2),
    /** One of two pairs becomes a triplet. */
    SHANPON(0),
    /** A lone tile becomes the pair. */
    TANKI(2),
    /** The one orphan that thirteen orphans lacked. */
    ORPHAN(0);

    private final int fu;

    Wait(int fu) {
        this.fu = fu;
    }

    /** The wait of a tile that completes a set. */
    static Wait of(Group set, Tile tile) {
        if (!set.isRun()) {
            return SHANPON;
        }
        return switch (tile.rank() - set.first().rank()) {
            case 0 -> tile.rank() == 7 ? PENCHAN : RYANMEN;
            case 1 -> KANCHAN;
            default -> tile.rank() == 3 ? PENCHAN : RYANMEN;
        };
    }

    int fu() {
        return fu;
    }
}
