package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
import static dev.arbitro.game.poker.art.TableArt.CARDS_TOP;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.art.TableArt;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Low;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.function.ToLongFunction;

/** The board, and under it a panel for each player: the five cards that play, then their own that don't. */
final class ShowdownPicture {
    private static final CardSize CARD = CardSize.SMALL;
    private static final int UNDERLINE = 6;
    private static final int CARD_LINE = CARD.height() + 22;
    private static final int LEGEND_HEIGHT = 34;
    private static final int MIN_NAME_WIDTH = 150;

    private final Showdown showdown;
    private final Contest contest;
    private final ToLongFunction<Player> payout;
    private final PlayerNames players;
    private final Language language;
    private final boolean hasBoard;
    private final Canvas canvas;

    /** The contest is the one whose winners are marked. */
    ShowdownPicture(
            Showdown showdown, Contest contest, ToLongFunction<Player> payout, PlayerNames players, Language language) {
        this.showdown = showdown;
        this.contest = contest;
        this.payout = payout;
        this.players = players;
        this.language = language;
        hasBoard = !showdown.board().isEmpty();
        int panels = showdown.contest().entrants().stream()
                .mapToInt(shown -> height(shown) + GAP)
                .sum();
        canvas = new Canvas(2 * MARGIN + panels - GAP + (hasBoard ? BOARD_HEIGHT + LEGEND_HEIGHT : 0));
    }

    byte[] png() {
        int top = MARGIN;
        if (hasBoard) {
            TableArt.drawBoard(canvas, showdown.board(), this::isInAWinningHand);
            top += BOARD_HEIGHT;
        }
        for (ShownHand shown : showdown.contest().bestFirst()) {
            drawPanel(shown, top);
            top += height(shown) + GAP;
        }
        if (hasBoard) {
            underline(LEFT, top + 10, 36);
            canvas.write(say("picture.own"), DETAIL, LEFT + 46, top + 21, Ink.MIST);
        }
        return canvas.png();
    }

    private static int height(ShownHand shown) {
        return CARDS_TOP + CARD_LINE * (shown.low().isPresent() ? 2 : 1);
    }

    private boolean isInAWinningHand(Card card) {
        return contest.winners().stream()
                        .anyMatch(winner -> winner.high().cards().contains(card))
                || contest.lowWinners().stream()
                        .anyMatch(winner -> winner.low().orElseThrow().cards().contains(card));
    }

    private void drawPanel(ShownHand shown, int top) {
        boolean winsHigh = contest.winners().contains(shown);
        boolean winsLow = contest.lowWinners().contains(shown);
        TableArt.drawPanel(canvas, top, height(shown), winsHigh || winsLow);
        drawHeading(shown, top + BASELINE, winsHigh);

        Player player = shown.player();
        List<Card> five = shown.high().cards();
        List<Card> idle =
                player.cards().stream().filter(card -> !five.contains(card)).toList();
        int x = drawFive(five, player, top + CARDS_TOP);
        CARD.drawRow(canvas, idle, card -> false, x + GAP, top + CARDS_TOP);
        shown.low().ifPresent(low -> drawLow(low, player, top + CARDS_TOP + CARD_LINE, winsLow));
    }

    private void drawHeading(ShownHand shown, int baseline, boolean wins) {
        int right = wins ? drawBadge(highBadge(), baseline) - GAP : RIGHT;
        long chips = payout.applyAsLong(shown.player());
        if (chips > 0) {
            right = TableArt.writeBefore(canvas, say("picture.takes", chips), DETAIL, right, baseline, Ink.GOLD) - GAP;
        }
        String category =
                new HandNames(contest.ranking()).category(shown.high()).plain(language);
        String name = TableArt.name(
                players.displayed(shown.player()), showdown.players().indexOf(shown.player()), language);
        int room = Math.max(MIN_NAME_WIDTH, right - LEFT - GAP - DETAIL.width(category));
        int x = canvas.write(NAME.fit(name, room), NAME, LEFT, baseline, Ink.IVORY) + GAP;
        canvas.write(DETAIL.fit(category, right - x + 1), DETAIL, x, baseline, Ink.MIST);
    }

    private String highBadge() {
        if (!contest.lowWinners().isEmpty()) {
            return say("picture.high");
        }
        return say(contest.winners().size() == 1 ? "picture.wins" : "picture.splits");
    }

    private void drawLow(Low low, Player player, int top, boolean wins) {
        int x = drawFive(low.cards(), player, top);
        int baseline = top + CARD.height() / 2 + 9;
        canvas.write(CardNames.of(low).plain(language), DETAIL, x + GAP, baseline, Ink.MIST);
        if (wins) {
            drawBadge(say("picture.low"), baseline);
        }
    }

    private int drawFive(List<Card> five, Player player, int top) {
        for (int place = 0; place < five.size(); place++) {
            if (hasBoard && player.cards().contains(five.get(place))) {
                underline(LEFT + place * CARD.step() + 6, top + CARD.height() + 5, CARD.width() - 12);
            }
        }
        return CARD.drawRow(canvas, five, card -> true, LEFT, top);
    }

    private void underline(int x, int y, int width) {
        canvas.fillRounded(x, y, width, UNDERLINE, UNDERLINE / 2, Ink.MIST);
    }

    /** Draws it against the right edge, and returns where it starts. */
    private int drawBadge(String text, int baseline) {
        int width = DETAIL.width(text) + 2 * GAP;
        canvas.fillRounded(RIGHT - width, baseline - 26, width, 34, 17, Ink.GOLD);
        canvas.write(text, DETAIL, RIGHT - width + GAP, baseline, Ink.BLACK);
        return RIGHT - width;
    }

    private String say(String key, Object... arguments) {
        return WORDS.say(key, arguments).plain(language);
    }
}
