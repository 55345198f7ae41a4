package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.CARDS_TOP;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.HEADING;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.RangeGrid;
import dev.arbitro.game.poker.art.Strips;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.Optional;

/** The board so far, and under it a panel for each player, with a bar as long as their equity. */
record OddsPicture(Equities equities, PlayerNames players, Language language) {

    private static final int HAND_HEIGHT = CARDS_TOP + CardSize.SMALL.height() + MARGIN;
    private static final int HAND_BAR = 28;

    private static final int RANGE_WIDTH = (Canvas.WIDTH - 2 * MARGIN - GAP) / 2;
    private static final int RANGE_BAR = 20;
    private static final int RANGE_BAR_TOP = CARDS_TOP + RangeGrid.SIZE + BASELINE + 4 + GAP;
    private static final int RANGE_HEIGHT = RANGE_BAR_TOP + RANGE_BAR + MARGIN;

    /** A row for each player's cards. */
    byte[] ofHands(List<Card> board) {
        Strips strips = Strips.under(board);
        equities.players()
                .forEach(player -> strips.addPanel(
                        HAND_HEIGHT, equities.isFavourite(player), (canvas, top) -> drawHand(canvas, player, top)));
        return strips.png();
    }

    /** Two players to a row, each with a grid or cards. */
    byte[] ofRanges(RangeTable table) {
        Strips strips = Strips.under(table.deal().board());
        List<Player> all = equities.players();
        for (int first = 0; first < all.size(); first += 2) {
            List<Player> row = all.subList(first, Math.min(all.size(), first + 2));
            strips.add(
                    RANGE_HEIGHT + GAP,
                    (canvas, top) -> row.forEach(player ->
                            drawRange(canvas, table, player, MARGIN + row.indexOf(player) * (RANGE_WIDTH + GAP), top)));
        }
        return strips.png();
    }

    private void drawHand(Canvas canvas, Player player, int top) {
        String outcomes = equities.outcomes(player).plain(language);
        int right = TableArt.writeBefore(canvas, outcomes, DETAIL, RIGHT, top + BASELINE, Ink.MIST);
        TableArt.writeName(canvas, players.drawn(player, language), right - GAP - LEFT, top);
        int left = CardSize.SMALL.drawRow(canvas, player.cards(), card -> true, LEFT, top + CARDS_TOP) + GAP;
        drawEquity(canvas, player, left, top + HAND_HEIGHT - MARGIN - HAND_BAR, RIGHT - left, HAND_BAR);
    }

    private void drawRange(Canvas canvas, RangeTable table, Player player, int panelLeft, int top) {
        TableArt.drawPanel(canvas, panelLeft, top, RANGE_WIDTH, RANGE_HEIGHT, equities.isFavourite(player));
        int left = panelLeft + (RANGE_WIDTH - RangeGrid.SIZE) / 2;
        canvas.write(NAME.fit(players.drawn(player, language), RangeGrid.SIZE), NAME, left, top + BASELINE, Ink.IVORY);
        Optional<Range> range = table.handsLeft(player);
        if (range.isPresent()) {
            RangeGrid.draw(canvas, range.get(), table.possibleHands(), left, top + CARDS_TOP);
        } else {
            CardSize size = CardSize.LARGE;
            int x = left + (RangeGrid.SIZE - size.step() - size.width()) / 2;
            int y = top + CARDS_TOP + (RangeGrid.SIZE - size.height()) / 2;
            size.drawRow(canvas, player.cards(), card -> true, x, y);
        }
        drawEquity(canvas, player, left, top + RANGE_BAR_TOP, RangeGrid.SIZE, RANGE_BAR);
    }

    /** The bar, with its figure above it. */
    private void drawEquity(Canvas canvas, Player player, int left, int top, int width, int height) {
        Ink ink = equities.isFavourite(player) ? Ink.GOLD : Ink.IVORY;
        String equity =
                (equities.counted().isExact() ? "" : "~") + equities.of(player).plain(language);
        int x = canvas.write(equity, HEADING, left, top - GAP, ink);
        canvas.write(WORDS.say("picture.equity").plain(language), DETAIL, x + GAP, top - GAP, Ink.MIST);
        canvas.fillRounded(left, top, width, height, 6, Ink.FELT);
        canvas.fillRounded(left, top, (int) Math.ceil(equities.fraction(player) * width), height, 6, ink);
    }
}
