package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Sprite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Cards of one size, each drawn the first time that it is needed. */
public final class CardSize {
    /** Five fill the picture's width. */
    public static final CardSize LARGE = new CardSize(124, 12);
    /** Seven do. */
    public static final CardSize MEDIUM = new CardSize(88, 9);
    /** Nine fit in a player's row. */
    public static final CardSize SMALL = new CardSize(64, 6);

    private final int width;
    private final int gap;
    private final Map<Card, Sprite> bright = new ConcurrentHashMap<>();
    private final Map<Card, Sprite> dim = new ConcurrentHashMap<>();

    private CardSize(int width, int gap) {
        this.width = width;
        this.gap = gap;
    }

    public int width() {
        return width;
    }

    public int height() {
        return width * 7 / 5;
    }

    /** From one card's left edge to the next one's. */
    public int step() {
        return width + gap;
    }

    /** Where a row of so many cards starts if it is centred. */
    public int centeredLeft(int cards) {
        return (Canvas.WIDTH - cards * step() + gap) / 2;
    }

    private void draw(Canvas canvas, Card card, int x, int y) {
        canvas.draw(bright.computeIfAbsent(card, key -> CardFace.draw(card, width, height(), Ink.IVORY)), x, y);
    }

    /** A card that does not play is dimmed and, so that colour is not the only sign, smaller. */
    private void drawIdle(Canvas canvas, Card card, int x, int y) {
        Sprite sprite = dim.computeIfAbsent(card, key -> CardFace.draw(card, width * 5 / 6, height() * 5 / 6, Ink.DIM));
        canvas.draw(sprite, x + (width - sprite.width()) / 2, y + height() - sprite.height());
    }

    /** Draws cards, and then an empty place for each of so many that is still to come. */
    void drawPlaces(Canvas canvas, List<Card> cards, int places, Predicate<Card> plays, int left, int y) {
        drawRow(canvas, cards, plays, left, y);
        for (int place = cards.size(); place < places; place++) {
            canvas.fillRounded(left + place * step(), y, width, height(), width / 10, Ink.PANEL);
        }
    }

    /** Draws each wild of the hand with what it stands for, and the cards that are not in it as idle. */
    public int drawRow(Canvas canvas, List<Card> cards, Hand hand, int left, int y) {
        int x = left;
        for (Card card : cards) {
            int place = hand.cards().indexOf(card);
            if (place < 0) {
                drawIdle(canvas, card, x, y);
            } else if (hand.played().get(place).equals(card)) {
                draw(canvas, card, x, y);
            } else {
                canvas.draw(CardFace.drawWild(card, hand.played().get(place), width, height()), x, y);
            }
            x += step();
        }
        return x;
    }

    /** Draws cards side by side, and returns where the next would go. */
    public int drawRow(Canvas canvas, List<Card> cards, Predicate<Card> plays, int left, int y) {
        int x = left;
        for (Card card : cards) {
            if (plays.test(card)) {
                draw(canvas, card, x, y);
            } else {
                drawIdle(canvas, card, x, y);
            }
            x += step();
        }
        return x;
    }
}
