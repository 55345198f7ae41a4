package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.picture.Glyphs;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Sprite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** The art of a card: a corner index large enough for a phone, and one big pip. */
final class CardFace {
    /** The art is laid out on a card of this size, then scaled. */
    private static final double WIDTH = 100;

    private static final double HEIGHT = 140;
    private static final double MARGIN = 10;
    private static final double MAX_INDEX_WIDTH = 62;

    private CardFace() {}

    static Sprite draw(Card card, int width, int height, Ink face) {
        return Sprite.draw(width, height, pen -> {
            drawBlank(pen, width, height, face);
            if (card.isJoker()) {
                drawJoker(pen);
                return;
            }
            pen.setColor(inkOf(card));
            pen.fill(index(CardNames.index(card.rank())));
            if (card.hasSuit()) {
                pen.fill(placed(Pips.of(card.suit()), 61, 100, 30));
            }
        });
    }

    /** The card as it was dealt, small, and under it on gold the card that it stands for. */
    static Sprite drawWild(Card dealt, Card played, int width, int height) {
        return Sprite.draw(width, height, pen -> {
            drawBlank(pen, width, height, Ink.IVORY);
            pen.setColor(Ink.GOLD.color());
            pen.fill(new RoundRectangle2D.Double(0, HEIGHT / 2 - 10, WIDTH, HEIGHT / 2 + 10, 20, 20));
            if (dealt.isJoker()) {
                pen.setColor(Ink.BLUE.color());
                pen.fill(placed(Pips.cap(), WIDTH / 2, 31, 27));
            } else {
                drawLine(pen, dealt, 31, 0.75);
            }
            drawLine(pen, played, 100, 1);
        });
    }

    private static void drawBlank(Graphics2D pen, int width, int height, Ink face) {
        pen.scale(width / WIDTH, height / HEIGHT);
        pen.setColor(face.color());
        pen.fill(new RoundRectangle2D.Double(0, 0, WIDTH, HEIGHT, 20, 20));
    }

    private static void drawJoker(Graphics2D pen) {
        pen.setColor(Ink.BLUE.color());
        pen.fill(index("Jk"));
        pen.fill(placed(Pips.cap(), WIDTH / 2, 98, 38));
    }

    /** The index with its pip beside it, centred on this height. */
    private static void drawLine(Graphics2D pen, Card card, double y, double scale) {
        Rectangle2D ink = index(CardNames.index(card.rank())).getBounds2D();
        double width = Math.min(ink.getWidth(), 46);
        double left = -(width + (card.hasSuit() ? 42 : 0)) / 2;
        Graphics2D line = (Graphics2D) pen.create();
        line.translate(WIDTH / 2, y);
        line.scale(scale, scale);
        line.setColor(inkOf(card));
        if (card.hasSuit()) {
            line.fill(placed(Pips.of(card.suit()), left + width + 23, 0, 19));
        }
        line.translate(left, -31);
        line.scale(width / ink.getWidth(), 1);
        line.translate(-MARGIN, 0);
        line.fill(index(CardNames.index(card.rank())));
        line.dispose();
    }

    private static Color inkOf(Card card) {
        boolean red = card.hasSuit() && (card.suit() == Suit.HEARTS || card.suit() == Suit.DIAMONDS);
        return (red ? Ink.RED : Ink.BLACK).color();
    }

    private static Shape placed(Shape pip, double x, double y, double radius) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.scale(radius, radius * 31 / 30);
        return place.createTransformedShape(pip);
    }

    private static Shape index(String text) {
        Shape glyphs = Glyphs.outline(text, 58);
        Rectangle2D ink = glyphs.getBounds2D();
        AffineTransform place = AffineTransform.getTranslateInstance(MARGIN, 52);
        place.scale(Math.min(1, MAX_INDEX_WIDTH / ink.getWidth()), 1);
        place.translate(-ink.getX(), 0);
        return place.createTransformedShape(glyphs);
    }
}
