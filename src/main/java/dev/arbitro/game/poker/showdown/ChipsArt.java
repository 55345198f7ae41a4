package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;

/** Draws what a player takes, gets back, and is up or down. */
record ChipsArt(Settlement settlement, MoneyFormat format, PlayerNames players, Language language) {
    static final int LINE_HEIGHT = 36;
    private static final int NAME_HEIGHT = 58;

    /** Whether there is anything to say of this player's chips. */
    boolean concern(Player player) {
        return hasStakes() || settlement.winnings(player).isPositive();
    }

    /** Only what was won is gold: an uncalled bet was the player's all along. */
    void drawLine(Canvas canvas, Player player, int baseline) {
        drawTakings(canvas, player, drawNet(canvas, player, baseline), baseline);
    }

    int panelHeight(Player player) {
        return NAME_HEIGHT + (settlement.payout(player).isPositive() ? LINE_HEIGHT : 0);
    }

    /** For a player whose chips are not drawn under their cards. */
    void drawPanel(Canvas canvas, Player player, int top) {
        int right = drawNet(canvas, player, top + BASELINE);
        String folds = player.folded() ? say("picture.folded") : "";
        int x = TableArt.writeName(
                canvas, players.drawn(player, language), right - LEFT - GAP - DETAIL.width(folds), top);
        canvas.write(folds, DETAIL, x + GAP, top + BASELINE, Ink.MIST);
        drawTakings(canvas, player, RIGHT, top + BASELINE + LINE_HEIGHT);
    }

    private void drawTakings(Canvas canvas, Player player, int right, int baseline) {
        Money won = settlement.winnings(player);
        Money back = settlement.pots().returned(player);
        int x = LEFT;
        if (won.isPositive()) {
            x = canvas.write(DETAIL.fit(say("picture.takes", format.of(won)), right - x), DETAIL, x, baseline, Ink.GOLD)
                    + 2 * GAP;
        }
        if (back.isPositive()) {
            canvas.write(DETAIL.fit(say("picture.back", format.of(back)), right - x), DETAIL, x, baseline, Ink.MIST);
        }
    }

    /** Draws it against the right edge, and returns where the room before it ends. With no stakes there is no net. */
    private int drawNet(Canvas canvas, Player player, int baseline) {
        if (!hasStakes()) {
            return RIGHT;
        }
        Money net = settlement.net(player);
        Ink ink = net.isPositive() ? Ink.GOLD : Ink.IVORY;
        return TableArt.writeBefore(canvas, say("picture.net", format.signed(net)), NAME, RIGHT, baseline, ink) - GAP;
    }

    private boolean hasStakes() {
        return players.table().stream().anyMatch(player -> player.stake().isPositive());
    }

    private String say(String key, Object... arguments) {
        return WORDS.say(key, arguments).plain(language);
    }
}
