package dev.arbitro.game.mahjong.art;

import dev.arbitro.picture.Ink;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;

/** The 1 of bamboo: a peacock with its tail spread, on a cane. */
final class Bird {
    private static final double X = Brush.X;
    private static final double TAIL_ROOT = 56;

    private Bird() {}

    static void draw(Brush brush) {
        tail(brush);
        brush.line(Ink.GREEN, 4, X - 20, 85, X + 20, 85);
        brush.line(Ink.RED, 2, X - 3, 73, X - 5, 82);
        brush.line(Ink.RED, 2, X + 4, 73, X + 5, 82);
        Shape body = body();
        brush.stroke(Ink.IVORY, 4, body);
        brush.fill(Ink.BLUE, body);
        brush.stroke(Ink.IVORY, 1.5, new QuadCurve2D.Double(X - 2, 60, X - 2, 70, X + 8, 68));
        brush.stroke(Ink.IVORY, 3, beak());
        brush.fill(Ink.RED, beak());
        brush.disc(Ink.BLUE, X - 2, 43, 6);
        brush.disc(Ink.IVORY, X - 3.5, 42, 1.7);
    }

    private static void tail(Brush brush) {
        for (int feather = -3; feather <= 3; feather++) {
            double angle = feather * Math.toRadians(31);
            double x = X + 24 * Math.sin(angle);
            double y = TAIL_ROOT - 31 * Math.cos(angle);
            brush.line(Ink.GREEN, 5, X, TAIL_ROOT, x, y);
            brush.disc(Ink.GREEN, x, y, 6.8);
            brush.disc(Ink.IVORY, x, y, 3.8);
            brush.disc(Ink.RED, x, y, 2.5);
        }
    }

    private static Shape body() {
        Area body = new Area(new Ellipse2D.Double(X - 10, 53, 22, 22));
        body.add(new Area(new Rectangle2D.Double(X - 5, 44, 8, 14)));
        body.add(new Area(new Ellipse2D.Double(X - 8, 37, 12, 12)));
        return body;
    }

    private static Shape beak() {
        Path2D beak = new Path2D.Double();
        beak.moveTo(X - 7, 40.5);
        beak.lineTo(X - 15, 45);
        beak.lineTo(X - 7, 46.5);
        beak.closePath();
        return beak;
    }
}
