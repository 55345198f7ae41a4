package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.board.DrawnNames;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.Map;

/** The top of the ranking, with the podium in its colours. */
final class RankingPicture {

    private static final SizedFont HEADING = new SizedFont(36);
    private static final SizedFont ROW = new SizedFont(30);
    private static final SizedFont SMALL = new SizedFont(22);
    private static final List<Ink> PODIUM = List.of(Ink.GOLD, Ink.SKY, Ink.CORAL);

    private static final int MAX_ROWS = 20;
    private static final int MARGIN = 16;
    private static final int HEADER_HEIGHT = 104;
    private static final int ROW_HEIGHT = 48;
    private static final int RANK_RIGHT = 70;
    private static final int NAME_LEFT = 88;
    private static final int TOTAL_RIGHT = 440;
    private static final int GAMES_RIGHT = 545;
    private static final int PLACE_RIGHT = Canvas.WIDTH - 2 * MARGIN;

    private final Totals totals;
    private final List<Integer> rows;
    private final DrawnNames names;
    private final Text title;

    RankingPicture(Rounds rounds, Totals totals) {
        this.totals = totals;
        this.rows = totals.ranking().stream().limit(MAX_ROWS).toList();
        this.names = new DrawnNames(rounds.roster.players(rows));
        this.title = WORDS.say(
                rounds.isOver() ? "picture.final" : "picture.round",
                rounds.played().size(),
                rounds.count);
    }

    Picture picture() {
        return names.in(title, this::png);
    }

    private byte[] png(Language language) {
        Canvas canvas = new Canvas(HEADER_HEIGHT + ROW_HEIGHT * rows.size() + MARGIN);
        canvas.write(title.plain(language), HEADING, MARGIN + 8, 52, Ink.IVORY);
        Map.of("total", TOTAL_RIGHT, "games", GAMES_RIGHT, "place", PLACE_RIGHT)
                .forEach((column, right) -> canvas.writeRightAligned(
                        WORDS.say("picture." + column).plain(language), SMALL, right, HEADER_HEIGHT - 12, Ink.MIST));
        for (int row = 0; row < rows.size(); row++) {
            drawRow(canvas, row, language);
        }
        return canvas.png();
    }

    private void drawRow(Canvas canvas, int row, Language language) {
        int player = rows.get(row);
        int rank = totals.rankOf(player, rows);
        Ink ink = rank <= PODIUM.size() ? PODIUM.get(rank - 1) : Ink.IVORY;
        int top = HEADER_HEIGHT + row * ROW_HEIGHT;
        int baseline = top + 33;
        String total = Thousandths.signed(totals.of(player)).plain(language);
        canvas.fillRounded(MARGIN, top, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 4, 10, Ink.PANEL);
        canvas.writeRightAligned(Integer.toString(rank), ROW, RANK_RIGHT, baseline, Ink.MIST);
        canvas.write(
                ROW.fit(names.of(row, language), TOTAL_RIGHT - NAME_LEFT - ROW.width(total) - MARGIN),
                ROW,
                NAME_LEFT,
                baseline,
                ink);
        canvas.writeRightAligned(total, ROW, TOTAL_RIGHT, baseline, ink);
        canvas.writeRightAligned(Integer.toString(totals.games(player)), ROW, GAMES_RIGHT, baseline, Ink.MIST);
        if (totals.games(player) > 0) {
            canvas.writeRightAligned(
                    Text.decimal(totals.averagePlace(player), 2).plain(language), ROW, PLACE_RIGHT, baseline, Ink.MIST);
        }
    }
}
