package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.picture.Glyphs;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Sprite;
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
            pen.scale(width / WIDTH, height / HEIGHT);
            pen.setColor(face.color());
            pen.fill(new RoundRectangle2D.Double(0, 0, WIDTH, HEIGHT, 20, 20));
            boolean red = card.hasSuit() && (card.suit() == Suit.HEARTS || card.suit() == Suit.DIAMONDS);
            pen.setColor((red ? Ink.RED : Ink.BLACK).color());
            pen.fill(index(card.rank()));
            if (!card.hasSuit()) {
                return;
            }
            AffineTransform place = AffineTransform.getTranslateInstance(61, 100);
            place.scale(30, 31);
            pen.fill(place.createTransformedShape(Pips.of(card.suit())));
        });
    }

    private static Shape index(Rank rank) {
        Shape glyphs = Glyphs.outline(CardNames.index(rank), 58);
        Rectangle2D ink = glyphs.getBounds2D();
        AffineTransform place = AffineTransform.getTranslateInstance(MARGIN, 52);
        place.scale(Math.min(1, MAX_INDEX_WIDTH / ink.getWidth()), 1);
        place.translate(-ink.getX(), 0);
        return place.createTransformedShape(glyphs);
    }
}
