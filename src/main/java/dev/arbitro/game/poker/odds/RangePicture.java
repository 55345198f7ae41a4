package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
import static dev.arbitro.game.poker.art.TableArt.CARDS_TOP;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.HEADING;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.RangeGrid;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;

/** The board so far, and under it the players, two to a row: each one's grid or cards, and a bar as long as their equity. */
final class RangePicture {
    private static final int COLUMNS = 2;
    private static final int PANEL_WIDTH = (Canvas.WIDTH - 2 * MARGIN - GAP) / COLUMNS;
    private static final int PADDING = (PANEL_WIDTH - RangeGrid.SIZE) / 2;
    private static final int EQUITY_BASELINE = CARDS_TOP + RangeGrid.SIZE + BASELINE + 4;
    private static final int BAR_HEIGHT = 20;
    private static final int PANEL_HEIGHT = EQUITY_BASELINE + GAP + BAR_HEIGHT + MARGIN;

    private final RangeTable table;
    private final List<RangeShare> shares;
    private final Language language;

    RangePicture(RangeTable table, List<RangeShare> shares, Language language) {
        this.table = table;
        this.shares = shares;
        this.language = language;
    }

    byte[] png() {
        int first = MARGIN + (table.board().isEmpty() ? 0 : BOARD_HEIGHT);
        int rows = (shares.size() + COLUMNS - 1) / COLUMNS;
        Canvas canvas = new Canvas(first + rows * (PANEL_HEIGHT + GAP) - GAP + MARGIN);
        if (!table.board().isEmpty()) {
            TableArt.drawBoard(canvas, table.board(), card -> true);
        }
        for (int seat = 0; seat < shares.size(); seat++) {
            drawPanel(
                    canvas,
                    shares.get(seat),
                    MARGIN + seat % COLUMNS * (PANEL_WIDTH + GAP),
                    first + seat / COLUMNS * (PANEL_HEIGHT + GAP));
        }
        return canvas.png();
    }

    private void drawPanel(Canvas canvas, RangeShare share, int panelLeft, int top) {
        TableArt.drawPanel(canvas, panelLeft, top, PANEL_WIDTH, PANEL_HEIGHT, share.isFavourite());
        int left = panelLeft + PADDING;
        String name = table.names().drawn(share.player(), language);
        canvas.write(NAME.fit(name, RangeGrid.SIZE), NAME, left, top + BASELINE, Ink.IVORY);
        table.handsLeft(share.player())
                .ifPresentOrElse(
                        range -> RangeGrid.draw(canvas, range, table.possibleHands(), left, top + CARDS_TOP),
                        () -> drawCards(canvas, share.player().cards(), left, top + CARDS_TOP));

        Ink ink = share.isFavourite() ? Ink.GOLD : Ink.IVORY;
        String equity = (share.counted().isExact() ? "" : "~") + share.equity().plain(language);
        int x = canvas.write(equity, HEADING, left, top + EQUITY_BASELINE, ink);
        canvas.write(WORDS.say("picture.equity").plain(language), DETAIL, x + GAP, top + EQUITY_BASELINE, Ink.MIST);
        int barTop = top + EQUITY_BASELINE + GAP;
        canvas.fillRounded(left, barTop, RangeGrid.SIZE, BAR_HEIGHT, 6, Ink.FELT);
        canvas.fillRounded(left, barTop, (int) Math.ceil(share.fraction() * RangeGrid.SIZE), BAR_HEIGHT, 6, ink);
    }

    /** In the middle of the grid's place. */
    private static void drawCards(Canvas canvas, List<Card> cards, int left, int top) {
        CardSize size = CardSize.LARGE;
        int x = left + (RangeGrid.SIZE - size.step() - size.width()) / 2;
        size.drawRow(canvas, cards, card -> true, x, top + (RangeGrid.SIZE - size.height()) / 2);
    }
}
