package dev.arbitro.game.poker.book;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;

/** A board, if there is one, over captioned rows of cards. */
record ExamplePicture(List<Card> board, List<Row> rows) implements Picture.Drawing {

    private static final CardSize SIZE = CardSize.SMALL;

    /** Of its cards, those that are not {@code playing} are dimmed. */
    record Row(Text caption, List<Card> cards, List<Card> playing, boolean wins) {

        int height() {
            return TableArt.CARDS_TOP + (cards.isEmpty() ? 0 : SIZE.height()) + TableArt.GAP;
        }
    }

    @Override
    public byte[] png(Language language) {
        int top = TableArt.MARGIN + (board.isEmpty() ? 0 : TableArt.BOARD_HEIGHT);
        Canvas canvas = new Canvas(
                top + rows.stream().mapToInt(row -> row.height() + TableArt.GAP).sum());
        if (!board.isEmpty()) {
            TableArt.drawBoard(canvas, board, card -> true);
        }
        for (Row row : rows) {
            TableArt.drawPanel(canvas, top, row.height(), row.wins());
            String caption = TableArt.NAME.fit(row.caption().plain(language), TableArt.RIGHT - TableArt.LEFT);
            canvas.write(
                    caption, TableArt.NAME, TableArt.LEFT, top + TableArt.BASELINE, row.wins() ? Ink.GOLD : Ink.IVORY);
            SIZE.drawRow(canvas, row.cards(), row.playing()::contains, TableArt.LEFT, top + TableArt.CARDS_TOP);
            top += row.height() + TableArt.GAP;
        }
        return canvas.png();
    }
}
