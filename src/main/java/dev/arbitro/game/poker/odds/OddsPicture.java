package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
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
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;

/** The board so far, and under it each player's cards with a bar as long as their equity. */
final class OddsPicture {
    private static final CardSize CARD = CardSize.SMALL;
    private static final int PANEL_HEIGHT = CARDS_TOP + CARD.height() + MARGIN;
    private static final int BAR_HEIGHT = 28;

    private final Deal deal;
    private final Odds odds;
    private final PlayerNames players;
    private final Language language;

    OddsPicture(Deal deal, Odds odds, PlayerNames players, Language language) {
        this.deal = deal;
        this.odds = odds;
        this.players = players;
        this.language = language;
    }

    byte[] png() {
        int first = MARGIN + (deal.board().isEmpty() ? 0 : BOARD_HEIGHT);
        Canvas canvas = new Canvas(first + deal.players().size() * (PANEL_HEIGHT + GAP) - GAP + MARGIN);
        if (!deal.board().isEmpty()) {
            TableArt.drawBoard(canvas, deal.board(), card -> true);
        }
        for (int seat = 0; seat < deal.players().size(); seat++) {
            drawPanel(canvas, seat, first + seat * (PANEL_HEIGHT + GAP));
        }
        return canvas.png();
    }

    private void drawPanel(Canvas canvas, int seat, int top) {
        Player player = deal.players().get(seat);
        Chance chance = odds.chances().get(seat);
        boolean favourite = odds.isFavourite(chance);
        TableArt.drawPanel(canvas, top, PANEL_HEIGHT, favourite);

        Text outcomes = WORDS.say(
                "odds.outcomes", Percent.of(chance.wins(), odds.boards()), Percent.of(chance.ties(), odds.boards()));
        int right = TableArt.writeBefore(canvas, outcomes.plain(language), DETAIL, RIGHT, top + BASELINE, Ink.MIST);
        String name = players.drawn(player, language);
        canvas.write(NAME.fit(name, right - GAP - LEFT), NAME, LEFT, top + BASELINE, Ink.IVORY);

        int left = CARD.drawRow(canvas, player.cards(), card -> true, LEFT, top + CARDS_TOP) + GAP;
        int barTop = top + CARDS_TOP + CARD.height() - BAR_HEIGHT;
        Ink ink = favourite ? Ink.GOLD : Ink.IVORY;
        String equity = Percent.of(chance.shares(), odds.allShares()).plain(language);
        int x = canvas.write(equity, HEADING, left, barTop - GAP, ink);
        canvas.write(WORDS.say("picture.equity").plain(language), DETAIL, x + GAP, barTop - GAP, Ink.MIST);
        canvas.fillRounded(left, barTop, RIGHT - left, BAR_HEIGHT, 6, Ink.FELT);
        canvas.fillRounded(left, barTop, (int) Math.ceil(odds.equity(chance) * (RIGHT - left)), BAR_HEIGHT, 6, ink);
    }
}
