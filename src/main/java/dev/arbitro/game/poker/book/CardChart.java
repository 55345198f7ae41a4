package dev.arbitro.game.poker.book;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;

/** Each rank and each suit, over the way to type it in the reader's language. */
final class CardChart {

    private static final CardSize SIZE = CardSize.MEDIUM;
    private static final int ROW_HEIGHT = SIZE.height() + 60;

    /** Every rank appears, and every suit. */
    private static final List<String> ROWS = List.of("AhKhQhJh", "Td9d8d7d6c5c4c", "As3s2s");

    private CardChart() {}

    static byte[] png(Language language) {
        Notation notation = language == Language.IT ? Notation.ITALIAN : Notation.ENGLISH;
        Canvas canvas = new Canvas(ROWS.size() * ROW_HEIGHT + TableArt.MARGIN);
        int top = TableArt.MARGIN;
        for (String row : ROWS) {
            List<Card> cards = Example.cards(row);
            int left = SIZE.centeredLeft(cards.size());
            SIZE.drawRow(canvas, cards, card -> true, left, top);
            for (Card card : cards) {
                canvas.writeCentered(
                        notation.spell(card),
                        TableArt.NAME,
                        left + SIZE.width() / 2,
                        top + SIZE.height() + 34,
                        Ink.GOLD);
                left += SIZE.step();
            }
            top += ROW_HEIGHT;
        }
        return canvas.png();
    }
}
