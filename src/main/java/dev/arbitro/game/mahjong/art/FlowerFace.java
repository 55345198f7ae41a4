package dev.arbitro.game.mahjong.art;

import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.picture.Ink;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.QuadCurve2D;
import java.util.Optional;

/** What is engraved on a flower or a season: a blossom under its character and its number, red for a flower and blue for a season. */
final class FlowerFace {
    private static final String CHARACTERS = "梅蘭菊竹春夏秋冬";
    private static final double BLOSSOM_Y = 54;

    private FlowerFace() {}

    /** One that was only counted bears the character for "flower", and no number. */
    static void draw(Brush brush, Optional<Flower> flower) {
        Ink ink = flower.filter(Flower::isSeason).isPresent() ? Ink.BLUE : Ink.RED;
        brush.stroke(Ink.GREEN, 3, new QuadCurve2D.Double(Brush.X, BLOSSOM_Y, Brush.X + 4, 74, Brush.X - 2, 86));
        leaf(brush, Ink.GREEN, Brush.X, 83, -0.45, 22);
        leaf(brush, Ink.GREEN, Brush.X, 83, Math.PI + 0.45, 22);
        for (int petal = 0; petal < 5; petal++) {
            leaf(brush, ink, Brush.X, BLOSSOM_Y, 2 * Math.PI * petal / 5 - Math.PI / 2, 19);
        }
        brush.disc(Ink.GOLD, Brush.X, BLOSSOM_Y, 4.5);
        int index = flower.map(Flower::ordinal).orElse(-1);
        brush.character(Ink.BLACK, index < 0 ? "花" : CHARACTERS.substring(index, index + 1), 27, 51, 19);
        flower.ifPresent(named -> brush.character(ink, Integer.toString(named.number()), 26, 14, 17));
    }

    private static void leaf(Brush brush, Ink ink, double x, double y, double angle, double length) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(angle);
        double width = ink == Ink.GREEN ? 8 : 13;
        brush.fill(ink, place.createTransformedShape(new Ellipse2D.Double(2, -width / 2, length - 2, width)));
    }
}
