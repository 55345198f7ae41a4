package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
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
    private final List<PlayerRecord> rows;
    private final Language language;

    private StandingsPicture(LeagueTable table, List<PlayerRecord> rows, Language language) {
        this.table = table;
        this.rows = rows;
        this.language = language;
    }

    static Picture of(LeagueTable table, List<PlayerRecord> players, Text title) {
        List<PlayerRecord> rows = players.stream().limit(MAX_ROWS).toList();
        return new Picture(
                        WORDS.say("picture.alt", title), language -> new StandingsPicture(table, rows, language).png())
                .withStandIns(() -> rows.stream()
                        .filter(record ->
                                SizedFont.drawable(record.player().name()).isEmpty())
                        .map(record -> new Picture.StandIn(
                                standIn(rows, record), record.player().shown()))
                        .toList());
    }

    private byte[] png() {
        int rowsEnd = HEADER_HEIGHT + ROW_HEIGHT * rows.size() + 4;
        Canvas canvas = new Canvas(rowsEnd + LineChart.HEIGHT);
        canvas.write(table.league().title().plain(language), HEADING, MARGIN + 8, 52, Ink.IVORY);
        canvas.writeRightAligned(word("total"), SMALL, TOTAL_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        canvas.writeRightAligned(
                table.say("picture.games").plain(language), SMALL, GAMES_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        canvas.writeRightAligned(word("place"), SMALL, PLACE_RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
        List<LineChart.Line> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            PlayerRecord record = rows.get(row);
            boolean isGraphed = row < LineChart.INKS.size();
            Ink ink = isGraphed ? LineChart.INKS.get(row) : Ink.MIST;
            drawRow(canvas, record, HEADER_HEIGHT + row * ROW_HEIGHT, ink);
            if (isGraphed) {
                lines.add(new LineChart.Line(nameOf(record), ink, record.course()));
            }
        }
        new LineChart(lines).drawOn(canvas, rowsEnd);
        return canvas.png();
    }

    private void drawRow(Canvas canvas, PlayerRecord record, int top, Ink ink) {
        int baseline = top + 35;
        String total = table.signed(record.total()).plain(language);
        canvas.fillRounded(MARGIN, top, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 4, 10, Ink.PANEL);
        canvas.writeRightAligned(Integer.toString(table.rankOf(record)), ROW, RANK_RIGHT, baseline, Ink.MIST);
        canvas.write(
                ROW.fit(nameOf(record), TOTAL_RIGHT - NAME_LEFT - ROW.width(total) - MARGIN),
                ROW,
                NAME_LEFT,
                baseline,
                ink);
        canvas.writeRightAligned(total, ROW, TOTAL_RIGHT, baseline, Ink.IVORY);
        canvas.writeRightAligned(Integer.toString(record.games()), ROW, GAMES_RIGHT, baseline, Ink.MIST);
        canvas.writeRightAligned(
                Text.decimal(record.averagePlace(), 2).plain(language), ROW, PLACE_RIGHT, baseline, Ink.MIST);
    }

    /** A name in a script that the font lacks becomes the number of its row, since players may share a rank. */
    private String nameOf(PlayerRecord record) {
        return SizedFont.drawable(record.player().name())
                .orElseGet(() -> standIn(rows, record).plain(language));
    }

    private static Text standIn(List<PlayerRecord> rows, PlayerRecord record) {
        return WORDS.say("picture.player", rows.indexOf(record) + 1);
    }

    private String word(String column) {
        return WORDS.say("picture." + column).plain(language);
    }
}
