package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.function.Predicate;

/** The measures and parts that the pictures of a table share. */
public final class TableArt {
    public static final SizedFont HEADING = new SizedFont(38);
    public static final SizedFont NAME = new SizedFont(30);
    public static final SizedFont DETAIL = new SizedFont(24);

    public static final int MARGIN = 16;
    public static final int GAP = 12;
    /** The edges of what a player's panel holds. */
    public static final int LEFT = 2 * MARGIN;

    public static final int RIGHT = Canvas.WIDTH - LEFT;
    /** From the top of a panel to its name's baseline, and to its cards. */
    public static final int BASELINE = 40;

    public static final int CARDS_TOP = 54;

    public static final int BOARD_HEIGHT = CardSize.MEDIUM.height() + 2 * GAP;

    private static final int RADIUS = 16;
    private static final int RIM = 4;

    private TableArt() {}

    /** Five places at the top of the picture, empty where a card is still to come. */
    public static void drawBoard(Canvas canvas, List<Card> board, Predicate<Card> plays) {
        drawBoard(canvas, board, plays, MARGIN);
    }

    public static void drawBoard(Canvas canvas, List<Card> board, Predicate<Card> plays, int top) {
        CardSize.MEDIUM.drawPlaces(canvas, board, Hand.SIZE, plays, CardSize.MEDIUM.centeredLeft(Hand.SIZE), top + RIM);
    }

    public static void drawPanel(Canvas canvas, int top, int height, boolean rimmed) {
        drawPanel(canvas, MARGIN, top, Canvas.WIDTH - 2 * MARGIN, height, rimmed);
    }

    public static void drawPanel(Canvas canvas, int left, int top, int width, int height, boolean rimmed) {
        canvas.fillRounded(left, top, width, height, RADIUS, rimmed ? Ink.GOLD : Ink.PANEL);
        if (rimmed) {
            canvas.fillRounded(left + RIM, top + RIM, width - 2 * RIM, height - 2 * RIM, RADIUS - RIM, Ink.PANEL);
        }
    }

    /** Writes the name that heads a panel, cut to this width, and returns where it ends. */
    public static int writeName(Canvas canvas, String name, int room, int top) {
        return canvas.write(NAME.fit(name, room), NAME, LEFT, top + BASELINE, Ink.IVORY);
    }

    /** Writes a text that ends at {@code right}, and returns where it starts. */
    public static int writeBefore(Canvas canvas, String text, SizedFont font, int right, int baseline, Ink ink) {
        int left = right - font.width(text);
        canvas.write(text, font, left, baseline, ink);
        return left;
    }
}
