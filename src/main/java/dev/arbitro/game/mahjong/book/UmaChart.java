package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.table.Stakes;
import dev.arbitro.game.mahjong.rules.table.TablePreset;
import dev.arbitro.game.mahjong.rules.table.Uma;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.stream.Stream;

/** What each rule set starts with, and gives for each place. */
final class UmaChart {

    private static final SizedFont FONT = new SizedFont(30);
    private static final int MARGIN = 12;
    private static final int ROW_HEIGHT = 60;
    private static final int FIRST_COLUMN = 320;
    private static final int COLUMN_WIDTH = 110;
    private static final int RESULT_UNIT = 1000;

    private UmaChart() {}

    private static Stakes stakesOf(RulePreset preset) {
        return TablePreset.of(preset).stakesFor(Players.FOUR.count()).orElseThrow();
    }

    static List<Text> lines() {
        return Stream.of(RulePreset.values())
                .map(preset -> WORDS.say("line", Names.of(preset), line(preset)))
                .toList();
    }

    static Text line(RulePreset preset) {
        Stakes stakes = stakesOf(preset);
        return WORDS.say(
                stakes.oka() == 0 ? "worth.uma" : "worth.uma-oka",
                stakes.start(),
                String.join("/", signed(stakes.uma())),
                stakes.returnScore(),
                stakes.oka() / RESULT_UNIT);
    }

    static Picture picture() {
        return new Picture(Text.join(" ", lines()), UmaChart::draw);
    }

    private static byte[] draw(Language language) {
        Canvas canvas = new Canvas((RulePreset.values().length + 1) * ROW_HEIGHT + MARGIN);
        drawRow(canvas, 0, "Uma", WORDS.words("picture.places", language), Ink.GOLD);
        for (RulePreset preset : RulePreset.values()) {
            int top = (preset.ordinal() + 1) * ROW_HEIGHT;
            canvas.fillRounded(MARGIN, top + 3, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 6, 12, Ink.PANEL);
            drawRow(
                    canvas,
                    top,
                    Names.of(preset).plain(language),
                    signed(stakesOf(preset).uma()),
                    Ink.IVORY);
        }
        return canvas.png();
    }

    private static void drawRow(Canvas canvas, int top, String name, List<String> cells, Ink ink) {
        int baseline = top + 2 * ROW_HEIGHT / 3;
        canvas.write(name, FONT, 3 * MARGIN, baseline, ink);
        for (int place = 0; place < cells.size(); place++) {
            canvas.writeCentered(cells.get(place), FONT, FIRST_COLUMN + place * COLUMN_WIDTH, baseline, ink);
        }
    }

    private static List<String> signed(Uma uma) {
        return uma.byPlace().stream()
                .map(points -> (points > 0 ? "+" : "") + points / RESULT_UNIT)
                .toList();
    }
}
