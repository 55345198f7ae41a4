package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.showdown.HandPanel.FRAME;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Each board with the players' hands under it, then the chips of those that have no room beside their cards. */
final class ShowdownPicture {
    private static final int LEGEND_HEIGHT = 34;
    private static final int LABEL_HEIGHT = 44;

    /** A strip of the picture, which is drawn once the height of the whole is known. */
    private record Strip(int height, ObjIntConsumer<Canvas> drawing) {}

    private final List<Run> runs;
    private final Optional<ChipsArt> chips;
    private final PlayerNames players;
    private final Language language;
    private final boolean hasBoard;
    private final List<Strip> strips = new ArrayList<>();

    ShowdownPicture(List<Run> runs, Optional<ChipsArt> chips, PlayerNames players, Language language) {
        this.runs = runs;
        this.chips = chips;
        this.players = players;
        this.language = language;
        hasBoard = !runs.get(0).showdown().board().isEmpty();
    }

    byte[] png() {
        IntStream.range(0, runs.size()).forEach(this::addRun);
        chips.ifPresent(this::addChips);
        if (hasBoard || marksCards()) {
            strips.add(new Strip(LEGEND_HEIGHT, this::drawLegend));
        }
        Canvas canvas = new Canvas(
                2 * MARGIN - GAP + strips.stream().mapToInt(Strip::height).sum());
        int top = MARGIN;
        for (Strip strip : strips) {
            strip.drawing().accept(canvas, top);
            top += strip.height();
        }
        return canvas.png();
    }

    private void addRun(int index) {
        Run run = runs.get(index);
        if (runs.size() > 1) {
            addLabel(WORDS.say("picture.board", index + 1));
        }
        if (hasBoard) {
            strips.add(new Strip(BOARD_HEIGHT, (canvas, top) -> drawBoard(canvas, run, top)));
        }
        for (ShownHand shown : run.showdown().contest().bestFirst()) {
            if (runs.size() == 1 || matters(shown, run)) {
                HandPanel panel = new HandPanel(
                        shown,
                        run,
                        chips.filter(art -> runs.size() == 1 && art.concern(shown.player())),
                        players,
                        language);
                strips.add(new Strip(panel.height() + GAP, panel::draw));
            }
        }
    }

    /** With several boards there is room only for those who take chips, and for the first runner-up. */
    private static boolean matters(ShownHand shown, Run run) {
        return run.takers().contains(shown.player())
                || run.sideTakers().contains(shown.player())
                || run.main().contest().runnersUp().indexOf(shown) == 0;
    }

    private void addChips(ChipsArt art) {
        if (runs.size() > 1) {
            addLabel(WORDS.say("picture.total"));
        }
        for (Player player : players.table()) {
            if (art.concern(player) && (runs.size() > 1 || player.folded())) {
                strips.add(
                        new Strip(art.panelHeight(player) + GAP, (canvas, top) -> art.drawPanel(canvas, player, top)));
            }
        }
    }

    private void addLabel(Text label) {
        strips.add(new Strip(
                LABEL_HEIGHT,
                (canvas, top) ->
                        canvas.writeCentered(label.plain(language), NAME, Canvas.WIDTH / 2, top + 30, Ink.IVORY)));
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
        if (hasBoard) {
            HandPanel.underline(canvas, x, top + 10, 36);
            canvas.write(say("picture.own"), DETAIL, x + 46, top + 21, Ink.MIST);
        }
    }

    private String say(String key) {
        return WORDS.say(key).plain(language);
    }
}
