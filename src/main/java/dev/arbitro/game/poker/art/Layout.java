package dev.arbitro.game.poker.art;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Lettering;
import java.util.List;
import java.util.function.Predicate;

/** The measures and parts that the pictures of a table share. */
final class Layout {
    static final Lettering HEADING = new Lettering(38);
    static final Lettering NAME = new Lettering(30);
    static final Lettering DETAIL = new Lettering(24);

    static final int MARGIN = 16;
    static final int GAP = 12;
    /** The edges of what a player's panel holds. */
    static final int LEFT = 2 * MARGIN;

    static final int RIGHT = Canvas.WIDTH - LEFT;
    /** From the top of a panel to its name's baseline, and to its cards. */
    static final int BASELINE = 40;

    static final int CARDS_TOP = 54;

    static final int BOARD_HEIGHT = CardSize.MEDIUM.height() + 2 * GAP;

    private static final int RADIUS = 16;
    private static final int RIM = 4;

    private Layout() {}

    /** Five places at the top of the picture, empty where a card is still to come. */
    static void drawBoard(Canvas canvas, List<Card> board, Predicate<Card> plays) {
        CardSize size = CardSize.MEDIUM;
        int x = size.drawRow(canvas, board, plays, size.centeredLeft(Hand.SIZE), MARGIN + RIM);
        for (int slot = board.size(); slot < Hand.SIZE; slot++, x += size.step()) {
            size.drawSlot(canvas, x, MARGIN + RIM);
        }
    }

    static void drawPanel(Canvas canvas, int top, int height, boolean rimmed) {
        int width = Canvas.WIDTH - 2 * MARGIN;
        canvas.fillRounded(MARGIN, top, width, height, RADIUS, rimmed ? Ink.GOLD : Ink.PANEL);
        if (rimmed) {
            canvas.fillRounded(MARGIN + RIM, top + RIM, width - 2 * RIM, height - 2 * RIM, RADIUS - RIM, Ink.PANEL);
        }
    }

    /** Writes a text that ends at {@code right}, and returns where it starts. */
    static int writeBefore(Canvas canvas, String text, Lettering lettering, int right, int baseline, Ink ink) {
        int left = right - lettering.width(text);
        canvas.write(text, lettering, left, baseline, ink);
        return left;
    }

    /** A name that the font can draw; for other scripts, the seat's number. */
    static String name(String displayed, int seatIndex, Language language) {
        return Lettering.drawable(displayed)
                .orElseGet(() -> WORDS.say("picture.seat", seatIndex + 1).plain(language));
    }
}
