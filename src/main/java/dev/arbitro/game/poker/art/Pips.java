package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Suit;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The four suits, each within a square from -1 to 1. */
final class Pips {
    private Pips() {}

    static Shape of(Suit suit) {
        return switch (suit) {
            case HEARTS -> heart();
            case DIAMONDS -> diamond();
            case SPADES -> onStem(new AffineTransform(0.95, 0, 0, -0.83, 0, -0.2).createTransformedShape(heart()));
            case CLUBS -> onStem(leaf(0, -0.55, 0.45), leaf(-0.54, 0.2, 0.45), leaf(0.54, 0.2, 0.45), leaf(0, 0, 0.25));
        };
    }

    private static Shape heart() {
        Path2D half = new Path2D.Double();
        half.moveTo(0, -0.48);
        half.curveTo(0.16, -1.12, 1, -1.05, 1, -0.36);
        half.curveTo(1, 0.14, 0.34, 0.48, 0, 1);
        return mirrored(half);
    }

    private static Shape diamond() {
        Path2D half = new Path2D.Double();
        half.moveTo(0, -1.04);
        half.quadTo(0.36, -0.44, 0.84, 0);
        half.quadTo(0.36, 0.44, 0, 1.04);
        return mirrored(half);
    }

    private static Shape leaf(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape onStem(Shape... leaves) {
        Path2D half = new Path2D.Double();
        half.moveTo(0, 0.1);
        half.lineTo(0.06, 0.1);
        half.quadTo(0.08, 0.8, 0.38, 1);
        half.lineTo(0, 1);
        Area pip = mirrored(half);
        for (Shape leaf : leaves) {
            pip.add(new Area(leaf));
        }
        return pip;
    }

    private static Area mirrored(Shape rightHalf) {
        Area whole = new Area(rightHalf);
        whole.add(whole.createTransformedArea(AffineTransform.getScaleInstance(-1, 1)));
        return whole;
    }

    /** A jester's cap with three bells, as large as a pip. */
    static Shape cap() {
        Path2D cap = new Path2D.Double();
        cap.moveTo(-0.55, 0.5);
        cap.quadTo(-0.6, -0.1, -0.95, -0.1);
        cap.quadTo(-0.55, -0.55, -0.22, 0.05);
        cap.quadTo(-0.2, -0.4, 0, -0.68);
        cap.quadTo(0.2, -0.4, 0.22, 0.05);
        cap.quadTo(0.55, -0.55, 0.95, -0.1);
        cap.quadTo(0.6, -0.1, 0.55, 0.5);
        cap.closePath();
        cap.append(new Rectangle2D.Double(-0.6, 0.58, 1.2, 0.22), false);
        cap.append(new Ellipse2D.Double(-1.1, -0.08, 0.3, 0.3), false);
        cap.append(new Ellipse2D.Double(0.8, -0.08, 0.3, 0.3), false);
        cap.append(new Ellipse2D.Double(-0.15, -0.96, 0.3, 0.3), false);
        return cap;
    }
}
