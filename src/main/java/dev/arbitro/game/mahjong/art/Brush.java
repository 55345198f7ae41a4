package dev.arbitro.game.mahjong.art;

import dev.arbitro.picture.Glyphs;
import dev.arbitro.picture.Ink;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;

/** The few strokes that tile faces are made of. */
record Brush(Graphics2D pen) {
    /** The middle of a face's pattern. */
    static final double X = 36;

    static final double Y = 54;

    void fill(Ink ink, Shape shape) {
        pen.setColor(ink.color());
        pen.fill(shape);
    }

    void stroke(Ink ink, double width, Shape shape) {
        BasicStroke stroke = new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        fill(ink, stroke.createStrokedShape(shape));
    }

    void line(Ink ink, double width, double x1, double y1, double x2, double y2) {
        stroke(ink, width, new Line2D.Double(x1, y1, x2, y2));
    }

    void disc(Ink ink, double x, double y, double radius) {
        fill(ink, new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    void character(Ink ink, String text, double size, double x, double y) {
        fill(ink, Glyphs.centered(text, size, x, y));
    }
}
