package dev.arbitro.game.mahjong.art;

import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.picture.Glyphs;
import dev.arbitro.picture.Ink;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** What is engraved on a tile, in the units of a large one: a corner index, and the traditional pattern below it. */
final class TileFace {
    static final double WIDTH = 72;

    private TileFace() {}

    static void draw(Brush brush, Tile tile, String index) {
        switch (tile.suit()) {
            case CHARACTERS -> characters(brush, tile);
            case CIRCLES -> Circles.draw(brush, tile);
            case BAMBOO -> Bamboo.draw(brush, tile);
            case HONOURS -> honour(brush, tile);
        }
        Shape outline = AffineTransform.getTranslateInstance(6, 18).createTransformedShape(Glyphs.outline(index, 20));
        brush.fill(tile.isRed() ? Ink.RED : Ink.BLACK, outline);
        if (tile.isRed()) {
            // Real red fives carry a dot too, for players who cannot tell the colour.
            brush.disc(Ink.RED, 61, 11, 4.5);
        }
    }

    private static void characters(Brush brush, Tile tile) {
        String numeral = "一二三四五六七八九".substring(tile.rank() - 1, tile.rank());
        brush.character(tile.isRed() ? Ink.RED : Ink.BLACK, numeral, 35, Brush.X + 1, 30);
        brush.character(Ink.RED, "萬", 40, Brush.X + 1, 68);
    }

    private static void honour(Brush brush, Tile tile) {
        switch (tile) {
            case WHITE -> {
                brush.stroke(Ink.BLUE, 4, new RoundRectangle2D.Double(Brush.X - 20, Brush.Y - 28, 40, 56, 6, 6));
                brush.stroke(Ink.BLUE, 1.5, new Rectangle2D.Double(Brush.X - 13.5, Brush.Y - 21.5, 27, 43));
            }
            case GREEN -> brush.character(Ink.GREEN, "發", 57, Brush.X, Brush.Y - 1);
            case RED -> brush.character(Ink.RED, "中", 62, Brush.X, Brush.Y - 2);
            default ->
                brush.character(Ink.BLACK, "東南西北".substring(tile.rank() - 1, tile.rank()), 56, Brush.X, Brush.Y - 1);
        }
    }
}
