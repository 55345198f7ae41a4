package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.art.TableArt.BASELINE;
import static dev.arbitro.game.poker.art.TableArt.CARDS_TOP;
import static dev.arbitro.game.poker.art.TableArt.DETAIL;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.LEFT;
import static dev.arbitro.game.poker.art.TableArt.NAME;
import static dev.arbitro.game.poker.art.TableArt.RIGHT;
import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.CardSize;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import java.util.List;
import java.util.Optional;

/**
 * One player's panel: the cards that play, then their own that don't, and under them any low.
 *
 * @param chips present if the player's chips are drawn here
 */
record HandPanel(ShownHand shown, Run run, Optional<ChipsArt> chips, PlayerNames players, Language language) {
    static final int FRAME = 5;

    private static final CardSize CARD = CardSize.SMALL;
    private static final int UNDERLINE = 6;
    private static final int CARD_LINE = CARD.height() + 26;
    private static final int MIN_NAME_WIDTH = 150;

    /** The mark of a player's own card. */
    static void underline(Canvas canvas, int x, int y, int width) {
        canvas.fillRounded(x, y, width, UNDERLINE, UNDERLINE / 2, Ink.MIST);
    }

    int height() {
        return CARDS_TOP + CARD_LINE * (low().isPresent() ? 2 : 1) + (chips.isPresent() ? ChipsArt.LINE_HEIGHT : 0);
    }

    void draw(Canvas canvas, int top) {
        drawHeading(canvas, top + BASELINE);
        List<Card> playing = shown.hand().cards();
        run.main()
                .contest()
                .decidingCards(shown)
                .forEach(card -> drawFrame(canvas, playing.indexOf(card), top + CARDS_TOP));
        int x = drawPlaying(canvas, shown.hand(), top + CARDS_TOP);
        CARD.drawRow(canvas, shown.idleCards(), card -> false, x + GAP, top + CARDS_TOP);
        low().ifPresent(low -> drawLow(canvas, low, top + CARDS_TOP + CARD_LINE));
        chips.ifPresent(art -> art.drawLine(canvas, shown.player(), top + height() - 18));
    }

    private Optional<ShownHand> low() {
        return run.showdown().lowHalf().flatMap(low -> low.handOf(shown.player()));
    }

    private static void drawFrame(Canvas canvas, int place, int top) {
        int left = LEFT + place * CARD.step() - FRAME;
        canvas.fillRounded(left, top - FRAME, CARD.width() + 2 * FRAME, CARD.height() + 2 * FRAME, 11, Ink.AMBER);
    }

    private void drawHeading(Canvas canvas, int baseline) {
        int right = run.main().contest().winners().contains(shown) ? drawBadge(canvas, badge(), baseline) - GAP : RIGHT;
        String category =
                HandNames.in(run.showdown().rules()).category(shown.hand()).plain(language);
        int room = Math.max(MIN_NAME_WIDTH, right - LEFT - GAP - DETAIL.width(category));
        int x = canvas.write(NAME.fit(players.drawn(shown.player(), language), room), NAME, LEFT, baseline, Ink.IVORY)
                + GAP;
        canvas.write(DETAIL.fit(category, right - x + 1), DETAIL, x, baseline, Ink.MIST);
    }

    private Text badge() {
        if (run.main().lowHalf().isPresent()) {
            return WORDS.say("picture.high");
        }
        return WORDS.say(run.main().contest().winners().size() == 1 ? "picture.wins" : "picture.splits");
    }

    private void drawLow(Canvas canvas, ShownHand low, int top) {
        int x = drawPlaying(canvas, low.hand(), top);
        int baseline = top + CARD.height() / 2 + 9;
        canvas.write(CardNames.ranks(low.hand()).plain(language), DETAIL, x + GAP, baseline, Ink.MIST);
        if (run.main().lowHalf().filter(half -> half.winners().contains(low)).isPresent()) {
            drawBadge(canvas, WORDS.say("picture.low"), baseline);
        }
    }

    private int drawPlaying(Canvas canvas, Hand hand, int top) {
        List<Card> cards = hand.cards();
        for (int place = 0; place < cards.size(); place++) {
            if (!run.showdown().board().isEmpty() && shown.player().cards().contains(cards.get(place))) {
                underline(canvas, LEFT + place * CARD.step() + 6, top + CARD.height() + FRAME + 3, CARD.width() - 12);
            }
        }
        return CARD.drawRow(canvas, cards, hand, LEFT, top);
    }

    /** Draws it against the right edge, and returns where it starts. */
    private int drawBadge(Canvas canvas, Text badge, int baseline) {
        String text = badge.plain(language);
        int width = DETAIL.width(text) + 2 * GAP;
        canvas.fillRounded(RIGHT - width, baseline - 26, width, 34, 17, Ink.GOLD);
        canvas.write(text, DETAIL, RIGHT - width + GAP, baseline, Ink.BLACK);
        return RIGHT - width;
    }
}
