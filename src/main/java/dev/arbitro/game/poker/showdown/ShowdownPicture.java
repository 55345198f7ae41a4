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
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.Optional;

/** The board, and under it a panel for each player: the five cards that play, then their own that don't. */
final class ShowdownPicture {
    private static final CardSize CARD = CardSize.SMALL;
    private static final int UNDERLINE = 6;
    private static final int CARD_LINE = CARD.height() + 26;
    private static final int LEGEND_HEIGHT = 34;
    private static final int MIN_NAME_WIDTH = 150;
    private static final int CHIPS_LINE = 36;
    private static final int FOLDED_HEIGHT = 58;
    private static final int FRAME = 5;

    private final Showdown showdown;
    private final Contest contest;
    private final Optional<Settlement> settlement;
    private final boolean hasStakes;
    private final List<Player> folded;
    private final PlayerNames players;
    private final Language language;
    private final boolean hasBoard;
    private final Canvas canvas;

    /** The contest is the one whose winners are marked. */
    ShowdownPicture(
            Showdown showdown,
            Contest contest,
            Optional<Settlement> settlement,
            PlayerNames players,
            Language language) {
        this.showdown = showdown;
        this.contest = contest;
        this.settlement = settlement;
        this.players = players;
        this.language = language;
        hasBoard = !showdown.board().isEmpty();
        hasStakes = showdown.players().stream().anyMatch(player -> player.stake() > 0);
        folded = showdown.players().stream()
                .filter(player -> hasStakes && player.folded())
                .toList();
        int panels = folded.size() * (FOLDED_HEIGHT + GAP)
                + showdown.contest().entrants().stream()
                        .mapToInt(shown -> height(shown) + GAP)
                        .sum();
        canvas = new Canvas(2 * MARGIN
                + panels
                - GAP
                + (hasBoard ? BOARD_HEIGHT : 0)
                + (hasBoard || marksCards() ? LEGEND_HEIGHT : 0));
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
        for (Player player : folded) {
            drawFolded(player, top);
            top += FOLDED_HEIGHT + GAP;
        }
        drawLegend(top);
        return canvas.png();
    }

    private boolean marksCards() {
        return contest.winners().stream()
                .anyMatch(winner -> !contest.decidingCards(winner).isEmpty());
    }

    private void drawLegend(int top) {
        int x = LEFT;
        if (marksCards()) {
            canvas.fillRounded(x, top - 2, 24, 30, 6, Ink.AMBER);
            canvas.fillRounded(x + FRAME, top - 2 + FRAME, 24 - 2 * FRAME, 30 - 2 * FRAME, 2, Ink.IVORY);
            x = canvas.write(say("picture.decides"), DETAIL, x + 34, top + 21, Ink.MIST) + 3 * GAP;
        }
        if (hasBoard) {
            underline(x, top + 10, 36);
            canvas.write(say("picture.own"), DETAIL, x + 46, top + 21, Ink.MIST);
        }
    }

    private int height(ShownHand shown) {
        return CARDS_TOP + CARD_LINE * (shown.low().isPresent() ? 2 : 1) + (hasChips(shown.player()) ? CHIPS_LINE : 0);
    }

    private boolean hasChips(Player player) {
        return hasStakes
                || settlement.filter(chips -> chips.winnings(player) > 0).isPresent();
    }

    private boolean isInAWinningHand(Card card) {
        return contest.winners().stream()
                        .anyMatch(winner -> winner.hand().cards().contains(card))
                || contest.lowWinners().stream()
                        .anyMatch(winner -> winner.low().orElseThrow().cards().contains(card));
    }

    private void drawPanel(ShownHand shown, int top) {
        boolean winsHigh = contest.winners().contains(shown);
        boolean winsLow = contest.lowWinners().contains(shown);
        TableArt.drawPanel(canvas, top, height(shown), winsHigh || winsLow);
        drawHeading(shown, top + BASELINE, winsHigh);

        Player player = shown.player();
        List<Card> five = shown.hand().cards();
        contest.decidingCards(shown).forEach(card -> drawFrame(five.indexOf(card), top + CARDS_TOP));
        int x = drawFive(five, player, top + CARDS_TOP);
        CARD.drawRow(canvas, shown.idleCards(), card -> false, x + GAP, top + CARDS_TOP);
        shown.low().ifPresent(low -> drawLow(low, player, top + CARDS_TOP + CARD_LINE, winsLow));
        settlement
                .filter(chips -> hasChips(player))
                .ifPresent(chips -> drawChips(chips, player, top + height(shown) - 18));
    }

    private void drawFrame(int place, int top) {
        int left = LEFT + place * CARD.step() - FRAME;
        canvas.fillRounded(left, top - FRAME, CARD.width() + 2 * FRAME, CARD.height() + 2 * FRAME, 11, Ink.AMBER);
    }

    /** Only what was won is gold: an uncalled bet was the player's all along. */
    private void drawChips(Settlement chips, Player player, int baseline) {
        int right = hasStakes ? drawNet(chips.net(player), baseline) : RIGHT;
        int x = LEFT;
        if (chips.winnings(player) > 0) {
            String takes = DETAIL.fit(say("picture.takes", chips.winnings(player)), right - x);
            x = canvas.write(takes, DETAIL, x, baseline, Ink.GOLD) + 2 * GAP;
        }
        if (chips.returned(player) > 0) {
            canvas.write(
                    DETAIL.fit(say("picture.back", chips.returned(player)), right - x), DETAIL, x, baseline, Ink.MIST);
        }
    }

    private void drawFolded(Player player, int top) {
        TableArt.drawPanel(canvas, top, FOLDED_HEIGHT, false);
        int right = drawNet(-player.stake(), top + BASELINE);
        String folds = say("picture.folded");
        String name = NAME.fit(players.drawn(player, language), right - LEFT - GAP - DETAIL.width(folds));
        int x = canvas.write(name, NAME, LEFT, top + BASELINE, Ink.IVORY);
        canvas.write(folds, DETAIL, x + GAP, top + BASELINE, Ink.MIST);
    }

    /** Draws it against the right edge, and returns where the room before it ends. */
    private int drawNet(long net, int baseline) {
        String text = say("picture.net", PotLines.signed(net));
        return TableArt.writeBefore(canvas, text, NAME, RIGHT, baseline, net > 0 ? Ink.GOLD : Ink.IVORY) - GAP;
    }

    private void drawHeading(ShownHand shown, int baseline, boolean wins) {
        int right = wins ? drawBadge(highBadge(), baseline) - GAP : RIGHT;
        String category =
                new HandNames(contest.ranking()).category(shown.hand()).plain(language);
        String name = players.drawn(shown.player(), language);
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
                underline(LEFT + place * CARD.step() + 6, top + CARD.height() + FRAME + 3, CARD.width() - 12);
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
