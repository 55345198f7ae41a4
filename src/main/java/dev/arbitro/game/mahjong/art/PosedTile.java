package dev.arbitro.game.mahjong.art;

/** A tile as it lies in a picture. A dora has a badge. */
record PosedTile(Face face, Pose pose, boolean isDora) {
    enum Pose {
        UPRIGHT,
        /** The tile that was called. */
        SIDEWAYS,
        /** Either end of a concealed kan. */
        FACE_DOWN,
        /** In a gold frame: the winning tile, or a discard that causes furiten. */
        MARKED
    }
}
