package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.showdown.HandPanel.FRAME;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.Strips;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Each board with the players' hands under it, then the chips of those that have no room beside their cards. */
record ShowdownPicture(List<Run> runs, Optional<ChipsArt> chips, PlayerNames players, Language language) {
    private static final int LEGEND_HEIGHT = 34;
    private static final int LABEL_HEIGHT = 44;

    byte[] png() {
        Strips strips = new Strips();
        for (int index = 0; index < runs.size(); index++) {
            addLabel(strips, WORDS.say("picture.board", index + 1));
            addRun(strips, runs.get(index));
        }
        chips.ifPresent(art -> addChips(strips, art));
        if (hasBoard() || marksCards()) {
            strips.add(LEGEND_HEIGHT, this::drawLegend);
        }
        return strips.png();
    }

    private void addRun(Strips strips, Run run) {
        if (hasBoard()) {
            strips.add(BOARD_HEIGHT, (canvas, top) -> drawBoard(canvas, run, top));
        }
        for (ShownHand shown : run.showdown().contest().bestFirst()) {
            if (runs.size() == 1 || matters(shown, run)) {
                Optional<ChipsArt> own = chips.filter(art -> runs.size() == 1 && art.concern(shown.player()));
                HandPanel panel = new HandPanel(shown, run, own, players, language);
                strips.addPanel(panel.height(), run.takers().contains(shown.player()), panel::draw);
            }
        }
    }

    /** With several boards there is room only for those who take chips, and for the first runner-up. */
    private static boolean matters(ShownHand shown, Run run) {
        return run.takers().contains(shown.player())
                || run.sideTakers().contains(shown.player())
                || run.main().contest().runnersUp().indexOf(shown) == 0;
    }

    private void addChips(Strips strips, ChipsArt art) {
        addLabel(strips, WORDS.say("picture.total"));
        for (Player player : players.table()) {
            if (art.concern(player) && (runs.size() > 1 || player.folded())) {
                strips.addPanel(art.panelHeight(player), false, (canvas, top) -> art.drawPanel(canvas, player, top));
            }
        }
    }

    /** Only a picture of several boards has labels. */
    private void addLabel(Strips strips, Text label) {
        if (runs.size() > 1) {
            String text = label.plain(language);
            strips.add(
                    LABEL_HEIGHT,
                    (canvas, top) -> canvas.writeCentered(text, NAME, Canvas.WIDTH / 2, top + 30, Ink.IVORY));
        }
    }

    private boolean hasBoard() {
        return !runs.get(0).showdown().board().isEmpty();
    }

    private void drawBoard(Canvas canvas, Run run, int top) {
        List<Card> board = run.showdown().board();
        Predicate<Card> plays = card -> run.main().contested().stream()
                .flatMap(share -> share.winners().stream())
                .anyMatch(winner -> winner.hand().cards().contains(card));
        if (run.showdown().rules().variant().hasBoard()) {
            TableArt.drawBoard(canvas, board, plays, top);
        } else {
            int x = CardSize.MEDIUM.drawRow(canvas, board, plays, CardSize.MEDIUM.centeredLeft(board.size()), top);
            canvas.write(say("picture.common"), DETAIL, x + GAP, top + BOARD_HEIGHT / 2, Ink.MIST);
        }
    }

    private boolean marksCards() {
        return runs.stream()
                .map(run -> run.main().contest())
                .anyMatch(contest -> contest.entrants().stream()
                        .anyMatch(shown -> !contest.decidingCards(shown).isEmpty()));
    }

    private void drawLegend(Canvas canvas, int top) {
        int x = LEFT;
        if (marksCards()) {
            canvas.fillRounded(x, top - 2, 24, 30, 6, Ink.AMBER);
            canvas.fillRounded(x + FRAME, top - 2 + FRAME, 24 - 2 * FRAME, 30 - 2 * FRAME, 2, Ink.IVORY);
            x = canvas.write(say("picture.decides"), DETAIL, x + 34, top + 21, Ink.MIST) + 3 * GAP;
        }
        if (hasBoard()) {
            HandPanel.underline(canvas, x, top + 10, 36);
            canvas.write(say("picture.own"), DETAIL, x + 46, top + 21, Ink.MIST);
        }
    }

    private String say(String key) {
        return WORDS.say(key).plain(language);
    }
}
