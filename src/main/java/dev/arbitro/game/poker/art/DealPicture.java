package dev.arbitro.game.poker.art;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;

/** Cards that are being entered: a row for each hand, with an empty place for each card to come. */
public record DealPicture(List<Row> rows) implements Picture.Drawing {
    private static final CardSize SIZE = CardSize.SMALL;
    private static final int ROW_HEIGHT = SIZE.height() + 2 * TableArt.GAP;
    private static final int CARDS_LEFT = Canvas.WIDTH - TableArt.LEFT - 7 * SIZE.step();

    /** The row that the next card joins has its name in gold. */
    public record Row(Text name, List<Card> cards, int places, boolean isNext) {}

    @Override
    public byte[] png(Language language) {
        Canvas canvas = new Canvas(rows.size() * ROW_HEIGHT + 2 * TableArt.MARGIN);
        int top = TableArt.MARGIN;
        for (Row row : rows) {
            String name = TableArt.DETAIL.fit(row.name().plain(language), CARDS_LEFT - TableArt.LEFT);
            Ink ink = row.isNext() ? Ink.GOLD : Ink.MIST;
            canvas.write(name, TableArt.DETAIL, TableArt.MARGIN, top + ROW_HEIGHT / 2 + 8, ink);
            SIZE.drawPlaces(canvas, row.cards(), row.places(), card -> true, CARDS_LEFT, top + TableArt.GAP);
            top += ROW_HEIGHT;
        }
        return canvas.png();
    }
}
