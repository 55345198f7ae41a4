package dev.arbitro.game.mahjong.art;

import static dev.arbitro.picture.Ink.BLUE;
import static dev.arbitro.picture.Ink.GREEN;
import static dev.arbitro.picture.Ink.IVORY;
import static dev.arbitro.picture.Ink.RED;

import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.picture.Ink;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** The patterns of the bamboo, whose 1 is a bird. Heights are measured from the middle of the face. */
record Bamboo(Brush brush, boolean allRed) {
    private static final double LONG = 29;
    private static final double SHORT = 20;

    static void draw(Brush brush, Tile tile) {
        new Bamboo(brush, tile.isRed()).pattern(tile.rank());
    }

    private void pattern(int rank) {
        switch (rank) {
            case 1 -> Bird.draw(brush);
            case 2 -> rows(LONG, 0, List.of(GREEN), List.of(GREEN));
            case 3 -> rows(LONG, 30, List.of(GREEN), List.of(GREEN, GREEN));
            case 4 -> rows(LONG, 28, List.of(GREEN, GREEN), List.of(GREEN, GREEN));
            case 5 -> {
                rows(LONG, 38, List.of(GREEN, GREEN), List.of(GREEN, GREEN));
                rows(LONG, 0, List.of(RED));
            }
            case 6 -> rows(LONG, 19, List.of(GREEN, GREEN, GREEN), List.of(GREEN, GREEN, GREEN));
            case 7 -> rows(SHORT, 19, List.of(RED), List.of(GREEN, BLUE, GREEN), List.of(GREEN, BLUE, GREEN));
            case 8 -> {
                zigzag(-31, -4);
                zigzag(31, 4);
            }
            default ->
                rows(SHORT, 19, List.of(GREEN, RED, GREEN), List.of(GREEN, RED, GREEN), List.of(GREEN, RED, GREEN));
        }
    }

    @SafeVarargs
    private void rows(double length, double spacing, List<Ink>... rows) {
        for (int row = 0; row < rows.length; row++) {
            double y = Brush.Y + (row - (rows.length - 1) / 2.0) * length * 1.16;
            for (int i = 0; i < rows[row].size(); i++) {
                double x = Brush.X + (i - (rows[row].size() - 1) / 2.0) * spacing;
                stalk(x, y - length / 2, x, y + length / 2, allRed ? RED : rows[row].get(i));
            }
        }
    }

    /** Half of the 8: a W above, and an M below. */
    private void zigzag(double outer, double inner) {
        for (int side : new int[] {-1, 1}) {
            double x = Brush.X + side * 23;
            stalk(x, Brush.Y + outer, x, Brush.Y + inner, GREEN);
            stalk(Brush.X + side * 17, Brush.Y + inner * 1.3, Brush.X + side, Brush.Y + outer * 0.8, GREEN);
        }
    }

    /** A cane with a knot at each end and in the middle. */
    private void stalk(double x1, double y1, double x2, double y2, Ink ink) {
        double length = Math.hypot(x2 - x1, y2 - y1);
        AffineTransform place = AffineTransform.getTranslateInstance(x1, y1);
        place.rotate(x2 - x1, y2 - y1);
        brush.fill(ink, place.createTransformedShape(new Rectangle2D.Double(1, -3.7, length - 2, 7.4)));
        for (double knot : new double[] {0, length / 2 - 2, length - 4}) {
            brush.fill(ink, place.createTransformedShape(new RoundRectangle2D.Double(knot, -5.7, 4, 11.4, 4, 4)));
        }
        brush.stroke(IVORY, 1.2, place.createTransformedShape(new Line2D.Double(4.5, 0, length - 4.5, 0)));
    }
}
