package dev.arbitro.game.poker.art;

import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.HEADING;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.stream.Stream;

/** Pictures of one player's cards. */
public final class HandPicture {
    private static final int MARGIN = 26;
    private static final int CAPTION_HEIGHT = 58;
    private static final int MAX_PER_ROW = 7;

    private HandPicture() {}

    /** The five that count under their name, then those that don't. */
    public static byte[] judged(String caption, Hand hand, List<Card> idle) {
        CardSize size = idle.isEmpty() ? CardSize.LARGE : CardSize.MEDIUM;
        Canvas canvas = new Canvas(2 * MARGIN + CAPTION_HEIGHT + size.height());
        canvas.writeCentered(
                HEADING.fit(caption, Canvas.WIDTH - MARGIN), HEADING, Canvas.WIDTH / 2, MARGIN + 32, Ink.GOLD);
        List<Card> cards = Stream.concat(hand.cards().stream(), idle.stream()).toList();
        size.drawRow(canvas, cards, hand, size.centeredLeft(cards.size()), MARGIN + CAPTION_HEIGHT);
        return canvas.png();
    }

    /** The hand's name, the board and under it a player's cards. Those outside the five that count are dimmed. */
    public static byte[] withBoard(String caption, List<Card> own, List<Card> board, Hand hand) {
        CardSize size = CardSize.MEDIUM;
        int top = MARGIN + CAPTION_HEIGHT;
        int panelTop = top + size.height() + 2 * GAP;
        int panelHeight = size.height() + 2 * GAP;
        Canvas canvas = new Canvas(panelTop + panelHeight + MARGIN);
        canvas.writeCentered(
                HEADING.fit(caption, Canvas.WIDTH - MARGIN), HEADING, Canvas.WIDTH / 2, MARGIN + 32, Ink.GOLD);
        size.drawRow(canvas, board, hand, size.centeredLeft(board.size()), top);
        TableArt.drawPanel(canvas, panelTop, panelHeight, false);
        size.drawRow(canvas, own, hand, size.centeredLeft(own.size()), panelTop + GAP);
        return canvas.png();
    }

    /** Just the cards, in the order given and in rows of even length. */
    public static byte[] plain(List<Card> cards) {
        CardSize size = cards.size() <= Hand.SIZE ? CardSize.LARGE : CardSize.MEDIUM;
        int rows = (cards.size() + MAX_PER_ROW - 1) / MAX_PER_ROW;
        int perRow = (cards.size() + rows - 1) / rows;
        Canvas canvas = new Canvas(2 * MARGIN + rows * (size.height() + GAP) - GAP);
        for (int row = 0; row < rows; row++) {
            List<Card> some = cards.subList(row * perRow, Math.min(cards.size(), (row + 1) * perRow));
            size.drawRow(canvas, some, card -> true, size.centeredLeft(perRow), MARGIN + row * (size.height() + GAP));
        }
        return canvas.png();
    }
}
