package dev.arbitro.game.poker.book;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.List;

/** A row for each category: its name, how rare it is, and an example. */
record RankingChart(AskedGame game, List<Category> categories) implements Picture.Drawing {

    private static final CardSize SIZE = CardSize.SMALL;
    private static final int PADDING = 8;
    private static final int ROW_HEIGHT = SIZE.height() + 2 * PADDING;
    private static final int HEADING_HEIGHT = 68;
    private static final int CARDS_LEFT = TableArt.RIGHT - Hand.SIZE * SIZE.step() + PADDING;

    @Override
    public byte[] png(Language language) {
        Canvas canvas = new Canvas(HEADING_HEIGHT + categories.size() * (ROW_HEIGHT + PADDING) + PADDING);
        canvas.writeCentered(
                game.name().capitalized().plain(language), TableArt.HEADING, Canvas.WIDTH / 2, 48, Ink.GOLD);
        int top = HEADING_HEIGHT;
        for (Category category : categories) {
            drawRow(canvas, category, top, language);
            top += ROW_HEIGHT + PADDING;
        }
        return canvas.png();
    }

    private void drawRow(Canvas canvas, Category category, int top, Language language) {
        TableArt.drawPanel(canvas, top, ROW_HEIGHT, false);
        String name = game.nameOf(category).capitalized().plain(language);
        SizedFont font = TableArt.NAME.width(name) < CARDS_LEFT - TableArt.LEFT ? TableArt.NAME : TableArt.DETAIL;
        canvas.write(name, font, TableArt.LEFT, top + 46, Ink.IVORY);
        canvas.write(game.oneIn(category).plain(language), TableArt.DETAIL, TableArt.LEFT, top + 80, Ink.MIST);
        List<Card> cards = Example.ofCategory(category);
        SIZE.drawRow(canvas, cards, cards.subList(0, category.madeCards())::contains, CARDS_LEFT, top + PADDING);
    }
}
