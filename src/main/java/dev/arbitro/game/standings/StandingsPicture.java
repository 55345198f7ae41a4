package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.tally.LeagueTable;
import dev.arbitro.game.standings.tally.Listing;
import dev.arbitro.game.standings.tally.Standing;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.LineChart;
import dev.arbitro.picture.SizedFont;
import java.util.ArrayList;
import java.util.List;

/** The top of a league's table, over a graph of its leaders' running totals. */
final class StandingsPicture {
    private static final SizedFont HEADING = new SizedFont(36);
    private static final SizedFont ROW = new SizedFont(30);
    private static final SizedFont SMALL = new SizedFont(22);

    private static final int MAX_ROWS = 10;
    private static final int MARGIN = 16;
    private static final int HEADER_HEIGHT = 104;
    private static final int ROW_HEIGHT = 52;
    private static final int RANK_RIGHT = 70;
    private static final int NAME_LEFT = 88;
    private static final int TOTAL_RIGHT = 470;
    private static final int GAMES_RIGHT = 580;
    private static final int PLACE_RIGHT = Canvas.WIDTH - 2 * MARGIN;

    private final LeagueTable table;
    private final List<Standing> rows;
    private final List<List<LineChart.Point>> courses;

    /** It reads the graph from the store now, so that drawing cannot fail. */
    StandingsPicture(LeagueTable table, List<Standing> players) {
        this.table = table;
        this.rows = players.stream().limit(MAX_ROWS).toList();
        this.courses =
                table.coursesOf(rows.stream().limit(LineChart.INKS.size()).toList());
    }

    Picture titled(Text title) {
        return new Picture(WORDS.say("picture.alt", title), this::png)
                .withStandIns(() -> rows.stream()
                        .filter(standing ->
                                SizedFont.drawable(standing.player().name()).isEmpty())
                        .map(standing -> new Picture.StandIn(
                                standIn(standing), standing.player().shown()))
                        .toList());
    }

    private byte[] png(Language language) {
        int rowsEnd = HEADER_HEIGHT + ROW_HEIGHT * rows.size() + 4;
        Canvas canvas = new Canvas(rowsEnd + LineChart.HEIGHT);
        canvas.write(table.league().title().plain(language), HEADING, MARGIN + 8, 52, Ink.IVORY);
        canvas.writeRightAligned(
                word(isByAverage() ? "average" : "total", language), SMALL, TOTAL_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        canvas.writeRightAligned(
                table.say("picture.games").plain(language), SMALL, GAMES_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        canvas.writeRightAligned(word("place", language), SMALL, PLACE_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        List<LineChart.Line> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            Standing standing = rows.get(row);
            boolean isGraphed = row < LineChart.INKS.size();
            Ink ink = isGraphed ? LineChart.INKS.get(row) : Ink.MIST;
            drawRow(canvas, standing, HEADER_HEIGHT + row * ROW_HEIGHT, ink, language);
            if (isGraphed) {
                lines.add(new LineChart.Line(nameOf(standing, language), ink, courses.get(row)));
            }
        }
        new LineChart(lines).drawOn(canvas, rowsEnd);
        return canvas.png();
    }

    private void drawRow(Canvas canvas, Standing standing, int top, Ink ink, Language language) {
        int baseline = top + 35;
        String total = (isByAverage() ? table.averageOf(standing) : table.signed(standing.total())).plain(language);
        canvas.fillRounded(MARGIN, top, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 4, 10, Ink.PANEL);
        canvas.writeRightAligned(
                table.ranked().contains(standing) ? Integer.toString(table.rankOf(standing)) : "",
                ROW,
                RANK_RIGHT,
                baseline,
                Ink.MIST);
        canvas.write(
                ROW.fit(nameOf(standing, language), TOTAL_RIGHT - NAME_LEFT - ROW.width(total) - MARGIN),
                ROW,
                NAME_LEFT,
                baseline,
                ink);
        canvas.writeRightAligned(total, ROW, TOTAL_RIGHT, baseline, Ink.IVORY);
        canvas.writeRightAligned(Integer.toString(standing.games()), ROW, GAMES_RIGHT, baseline, Ink.MIST);
        canvas.writeRightAligned(
                Text.decimal(standing.averagePlace(), 2).plain(language), ROW, PLACE_RIGHT, baseline, Ink.MIST);
    }

    /** A name in a script that the font lacks becomes the number of its row, since players may share a rank. */
    private String nameOf(Standing standing, Language language) {
        return SizedFont.drawable(standing.player().name())
                .orElseGet(() -> standIn(standing).plain(language));
    }

    private Text standIn(Standing standing) {
        return WORDS.say("picture.player", rows.indexOf(standing) + 1);
    }

    private boolean isByAverage() {
        return table.order() == Listing.Order.AVERAGE;
    }

    private static String word(String column, Language language) {
        return WORDS.say("picture." + column).plain(language);
    }
}
