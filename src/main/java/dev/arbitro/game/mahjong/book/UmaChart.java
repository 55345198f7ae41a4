package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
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

    private record Terms(int start, int returned, List<Integer> uma) {}

    private UmaChart() {}

    private static Terms termsOf(RulePreset preset) {
        return switch (preset) {
            case TENHOU -> new Terms(25_000, 30_000, List.of(20, 10, -10, -20));
            case MAJSOUL -> new Terms(25_000, 25_000, List.of(15, 5, -5, -15));
            case EMA, WRC -> new Terms(30_000, 30_000, List.of(15, 5, -5, -15));
            case MLEAGUE -> new Terms(25_000, 30_000, List.of(30, 10, -10, -30));
        };
    }

    static List<Text> lines() {
        return Stream.of(RulePreset.values())
                .map(preset -> WORDS.say("line", Names.of(preset), line(preset)))
                .toList();
    }

    static Text line(RulePreset preset) {
        Terms terms = termsOf(preset);
        int oka = terms.uma().size() * (terms.returned() - terms.start()) / 1000;
        String uma = String.join("/", signed(terms.uma()));
        return WORDS.say(oka == 0 ? "worth.uma" : "worth.uma-oka", terms.start(), uma, terms.returned(), oka);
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
                    signed(termsOf(preset).uma()),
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

    private static List<String> signed(List<Integer> uma) {
        return uma.stream().map(points -> (points > 0 ? "+" : "") + points).toList();
    }
}
