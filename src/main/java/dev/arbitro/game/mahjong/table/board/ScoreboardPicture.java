package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.LineChart;
import dev.arbitro.picture.SizedFont;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/** The scoreboard: a row for each player under the game's number and the hand's name and, once the game is over, its graph. */
final class ScoreboardPicture {
    private static final SizedFont HEADING = new SizedFont(40);
    private static final SizedFont SCORE = new SizedFont(42);
    private static final SizedFont NAME = new SizedFont(34);
    private static final SizedFont SMALL = new SizedFont(26);
    private static final SizedFont CAPTION = new SizedFont(20);
    private static final String WINDS = "東南西北";

    private static final int MARGIN = 16;
    private static final int HEADER_HEIGHT = 108;
    private static final int ROW_HEIGHT = 84;
    private static final int BADGE = 56;
    private static final int NAME_LEFT = 100;
    private static final int SCORE_RIGHT = 550;
    private static final int RIGHT = Canvas.WIDTH - 2 * MARGIN;

    private final Table table;
    private final TableState state;
    private final Points scores;
    private final Language language;

    private ScoreboardPicture(Table table, Language language) {
        this.table = table;
        this.state = table.state();
        this.scores = table.scores();
        this.language = language;
    }

    static Picture of(Table table) {
        StateWording state = new StateWording(table);
        Text altText = WORDS.say("picture.alt", table.number(), state.position(), state.scores());
        return new DrawnNames(table.setup().players())
                .in(altText, language -> new ScoreboardPicture(table, language).png());
    }

    private byte[] png() {
        boolean isFinished = table.isFinished();
        List<Points> course = isFinished ? course() : List.of();
        boolean hasGraph = course.size() > 1;
        int rowsEnd = HEADER_HEIGHT + ROW_HEIGHT * scores.players();
        Canvas canvas = new Canvas(rowsEnd + (hasGraph ? LineChart.HEIGHT : MARGIN / 2));
        drawHeader(canvas, isFinished);
        List<Integer> seats = isFinished ? new StateWording(table).byPlace() : scores.seats();
        for (int row = 0; row < seats.size(); row++) {
            int top = HEADER_HEIGHT + row * ROW_HEIGHT;
            canvas.fillRounded(MARGIN, top, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 8, 14, Ink.PANEL);
            if (isFinished) {
                drawResult(canvas, seats.get(row), top);
            } else {
                drawSeat(canvas, seats.get(row), top);
            }
        }
        if (hasGraph) {
            new LineChart(scores.seats().stream()
                            .map(seat -> lineOf(seat, course))
                            .toList())
                    .drawOn(canvas, rowsEnd);
        }
        return canvas.png();
    }

    private void drawHeader(Canvas canvas, boolean isFinished) {
        Text heading = isFinished ? WORDS.say("picture.over") : StateWording.hand(state);
        canvas.write(WORDS.say("picture.game", table.number()).plain(language), SMALL, MARGIN + 8, 40, Ink.MIST);
        canvas.write(heading.plain(language), HEADING, MARGIN + 8, 86, Ink.IVORY);
        Text counters = isFinished
                ? Text.of(table.setup().day().toString())
                : !table.sheet().hasSticks()
                        ? table.sheet().family().title()
                        : Text.join(
                                " · ",
                                List.of(Text.of(state.honba() + " honba"), WORDS.say("state.sticks", state.sticks())));
        boolean hasCounters = !isFinished && state.honba() + state.sticks() > 0;
        canvas.writeRightAligned(counters.plain(language), SMALL, RIGHT, 84, hasCounters ? Ink.GOLD : Ink.MIST);
    }

    private void drawSeat(Canvas canvas, int seat, int top) {
        int wind = table.sheet().windOf(seat, state).ordinal();
        int gap = scores.of(seat) - Collections.max(scores.bySeat());
        boolean leads = gap == 0 && new HashSet<>(scores.bySeat()).size() > 1;
        drawBadge(canvas, WINDS.substring(wind, wind + 1), top, seat == table.dealer());
        drawNameAndScore(canvas, seat, top, Ink.IVORY, leads ? Ink.GOLD : Ink.IVORY);
        if (gap < 0) {
            canvas.writeRightAligned(figure(gap), SMALL, RIGHT, top + 38, Ink.MIST);
            canvas.writeRightAligned(WORDS.say("picture.gap").plain(language), CAPTION, RIGHT, top + 63, Ink.MIST);
        }
        if (state.inRiichi().contains(seat)) {
            canvas.fillRounded(NAME_LEFT, top + 60, 120, 11, 5, Ink.IVORY);
            canvas.fillRounded(NAME_LEFT + 56, top + 62, 7, 7, 3, Ink.RED);
        }
    }

    private void drawResult(Canvas canvas, int seat, int top) {
        int rank = new StateWording(table).rank(seat);
        drawBadge(canvas, Integer.toString(rank), top, rank == 1);
        drawNameAndScore(canvas, seat, top, LineChart.INKS.get(seat), Ink.IVORY);
        if (table.sheet().family() == Family.HK && table.placings().get(seat).result() == 1000 * scores.of(seat)) {
            // The result would only repeat the score.
            return;
        }
        String result = Style.of(table.setup())
                .result(table.placings().get(seat).result())
                .plain(language);
        canvas.writeRightAligned(
                result,
                NAME.width(result) < RIGHT - SCORE_RIGHT - 8 ? NAME : SMALL,
                RIGHT,
                top + 51,
                rank == 1 ? Ink.GOLD : Ink.MIST);
    }

    private static void drawBadge(Canvas canvas, String sign, int top, boolean standsOut) {
        canvas.fillRounded(MARGIN + 12, top + 10, BADGE, BADGE, 10, standsOut ? Ink.GOLD : Ink.IVORY);
        canvas.writeCentered(sign, NAME, MARGIN + 12 + BADGE / 2, top + 51, Ink.BLACK);
    }

    private void drawNameAndScore(Canvas canvas, int seat, int top, Ink nameInk, Ink scoreInk) {
        String score = figure(scores.of(seat));
        canvas.write(
                NAME.fit(nameOf(seat), SCORE_RIGHT - NAME_LEFT - SCORE.width(score) - MARGIN),
                NAME,
                NAME_LEFT,
                top + 50,
                nameInk);
        canvas.writeRightAligned(score, SCORE, SCORE_RIGHT, top + 53, scoreInk);
    }

    /** The scores at the start and after each hand. The last have the leftover sticks. */
    private List<Points> course() {
        List<Points> course = new ArrayList<>();
        for (Line line : table.standing()) {
            if (Table.verbOf(line).beginsGame() || Table.verbOf(line).endsHand()) {
                course.add(Table.entryOf(line).resolution().after().scores());
            }
        }
        course.set(course.size() - 1, scores);
        return course;
    }

    private LineChart.Line lineOf(int seat, List<Points> course) {
        List<LineChart.Point> points = IntStream.range(0, course.size())
                .mapToObj(hand -> new LineChart.Point(hand, course.get(hand).of(seat)))
                .toList();
        return new LineChart.Line(nameOf(seat), LineChart.INKS.get(seat), points);
    }

    private String nameOf(int seat) {
        return new DrawnNames(table.setup().players()).of(seat, language);
    }

    private static String figure(int points) {
        return Integer.toString(points).replace('-', '−');
    }
}
