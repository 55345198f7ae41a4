package dev.arbitro.game.mahjong.rules;

/** The place that the winning tile takes. */
public enum Wait {
    /** Either end of two in a row. */
    RYANMEN,
    /** The middle of a run. */
    KANCHAN,
    /** The 3 of 123, or the 7 of 789. */
    PENCHAN,
    /** One of two pairs becomes a triplet. */
    SHANPON,
    /** A lone tile becomes the pair. */
    TANKI,
    /** The one orphan that thirteen orphans lacked. */
    ORPHAN;

    /** The wait of a tile that completes a set. */
    public static Wait of(Group set, Tile tile) {
        if (!set.isRun()) {
            return SHANPON;
        }
        return switch (tile.rank() - set.first().rank()) {
            case 0 -> tile.rank() == 7 ? PENCHAN : RYANMEN;
            case 1 -> KANCHAN;
            default -> tile.rank() == 3 ? PENCHAN : RYANMEN;
        };
    }
}
