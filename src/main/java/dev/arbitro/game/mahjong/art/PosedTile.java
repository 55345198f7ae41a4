package dev.arbitro.game.mahjong.art;

import dev.arbitro.game.mahjong.rules.Tile;

/** A tile as it lies in a picture. A dora wears a badge. */
record PosedTile(Tile tile, Pose pose, boolean isDora) {
    enum Pose {
        UPRIGHT,
        /** The tile that was called. */
        SIDEWAYS,
        /** Either end of a concealed kan. */
        FACE_DOWN,
        /** The winning tile, framed and pointed at. */
        MARKED
    }
}
