package dev.arbitro.picture;

import java.awt.Color;

/** The colours of the table. A picture brings its own felt, so it reads alike on light and dark themes. */
public enum Ink {
    /** The background. */
    FELT(0x17493A),
    /** A darker panel or a shadow on the felt. */
    PANEL(0x0E3128),
    /** The face of a tile or card, and text on the felt. */
    IVORY(0xFCFAF2),
    /** The face of a piece that does not play. */
    DIM(0x93A59C),
    /** The side of a tile, and hairlines on a face. */
    SHADE(0xD3CBB4),
    /** Lesser text on the felt. */
    MIST(0xB2D2C4),
    /** What won. */
    GOLD(0xFFCB47),
    /** The back of a tile. */
    AMBER(0xD9822B),
    BLACK(0x1B1E24),
    RED(0xC8202A),
    GREEN(0x12753B),
    BLUE(0x1A4694),
    /** This and the next two are for lines on a panel. */
    SKY(0x6EC1FF),
    CORAL(0xFF8A7A),
    LIME(0x9BE564);

    private final int rgb;

    Ink(int rgb) {
        this.rgb = rgb;
    }

    public Color color() {
        return new Color(rgb);
    }

    int rgb() {
        return rgb;
    }
}
