package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.CARDS_TOP;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.Strips;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.odds.Street;
import dev.arbitro.game.poker.rules.odds.StreetOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;

/** The board, and under it a chart for each player: a column for each street, gold where they were the favourite. */
record StreetsPicture(StreetOdds streets, PlayerNames players, Language language) {
    private static final int COLUMN_WIDTH = (RIGHT - LEFT) / Street.ALL.size();
    private static final int BAR_WIDTH = 104;
    private static final int FULL_BAR = 110;
    private static final int FIGURE_HEIGHT = 34;
    private static final int PANEL_HEIGHT = CARDS_TOP + FIGURE_HEIGHT + FULL_BAR + 46;

    byte[] png() {
        Strips strips = Strips.under(streets.deal().board());
        for (Player player : streets.deal().players()) {
            strips.addPanel(
                    PANEL_HEIGHT,
                    streets.isFavourite(player, Street.RIVER),
                    (canvas, top) -> draw(canvas, player, top));
        }
        return strips.png();
    }

    static Text equity(StreetOdds streets, Player player, Street street) {
        return Percent.of(
                streets.chance(player, street).shares(), streets.on(street).allShares());
    }

    private void draw(Canvas canvas, Player player, int top) {
        String name = players.drawn(player, language);
        String cards = CardNames.of(player.cards()).plain(language);
        int right = name.equals(cards.replace(" ", ""))
                ? RIGHT
                : TableArt.writeBefore(canvas, cards, NAME, RIGHT, top + BASELINE, Ink.MIST) - GAP;
        TableArt.writeName(canvas, name, right - LEFT, top);
        int floor = top + CARDS_TOP + FIGURE_HEIGHT + FULL_BAR;
        canvas.fill(LEFT, floor, RIGHT - LEFT, 2, Ink.DIM);
        Street.ALL.forEach(street -> drawColumn(canvas, player, street, floor));
    }

    private void drawColumn(Canvas canvas, Player player, Street street, int floor) {
        int middle = LEFT + street.ordinal() * COLUMN_WIDTH + COLUMN_WIDTH / 2;
        int height = (int) Math.ceil(streets.equity(player, street) * FULL_BAR);
        Ink ink = streets.isFavourite(player, street) ? Ink.GOLD : Ink.MIST;
        canvas.fill(middle - BAR_WIDTH / 2, floor - height, BAR_WIDTH, height, ink);
        canvas.writeCentered(equity(streets, player, street).plain(language), NAME, middle, floor - height - 8, ink);
        canvas.writeCentered(
                WORDS.say("street." + Ids.of(street)).plain(language), DETAIL, middle, floor + 30, Ink.MIST);
    }
}
