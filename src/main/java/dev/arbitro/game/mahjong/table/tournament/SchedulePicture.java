package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.table.board.DrawnNames;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A row for each player and a column for each round, dark on light for a printer. Many rounds go on below. */
final class SchedulePicture {

    private static final SizedFont FONT = new SizedFont(20);

    private static final int MAX_COLUMNS = 12;

    /** The platforms shrink a taller picture until it cannot be read. */
    private static final int MAX_ROWS = 128;

    private static final int ROW_HEIGHT = 30;
    private static final int MARGIN = 12;
    private static final int NAME_WIDTH = 144;

    private final List<Round> rounds;
    private final List<Integer> players;
    private final DrawnNames names;
    private final int blocks;

    SchedulePicture(Roster roster, List<Round> rounds) {
        this.rounds = rounds;
        this.players = rounds.stream()
                .flatMap(round -> round.players().stream())
                .distinct()
                .sorted(Comparator.comparing(
                        player -> Participant.idOf(roster.player(player).name())))
                .toList();
        this.names = new DrawnNames(roster.players(players));
        this.blocks = (rounds.size() + MAX_COLUMNS - 1) / MAX_COLUMNS;
    }

    boolean isLegible() {
        return blocks > 0 && blocks * players.size() <= MAX_ROWS;
    }

    Picture picture() {
        return names.in(WORDS.say("picture.schedule"), this::png);
    }

    private byte[] png(Language language) {
        int height = blocks * (players.size() + 1) * ROW_HEIGHT + 2 * MARGIN;
        Canvas canvas = new Canvas(height);
        canvas.fill(0, 0, Canvas.WIDTH, height, Ink.IVORY);
        int columns = (rounds.size() + blocks - 1) / blocks;
        int top = MARGIN;
        for (int first = 0; first < rounds.size(); first += columns) {
            List<Integer> shown = IntStream.range(first, Math.min(rounds.size(), first + columns))
                    .boxed()
                    .toList();
            drawRow(
                    canvas,
                    top,
                    WORDS.say("picture.rounds").plain(language),
                    shown.stream().map(round -> Integer.toString(round + 1)).toList(),
                    columns,
                    Ink.RED);
            top += ROW_HEIGHT;
            for (int row = 0; row < players.size(); row++, top += ROW_HEIGHT) {
                int player = players.get(row);
                drawRow(
                        canvas,
                        top,
                        names.of(row, language),
                        shown.stream()
                                .map(round -> cell(player, rounds.get(round), language))
                                .toList(),
                        columns,
                        Ink.BLACK);
            }
        }
        return canvas.png();
    }

    private static String cell(int player, Round round, Language language) {
        if (!round.seats().contains(player)) {
            return "-";
        }
        return round.tableOf(player)
                + Names.of(round.windOf(player)).capitalized().plain(language).substring(0, 1);
    }

    private static void drawRow(Canvas canvas, int top, String label, List<String> cells, int columns, Ink ink) {
        int width = (Canvas.WIDTH - 2 * MARGIN - NAME_WIDTH) / columns;
        int baseline = top + 22;
        canvas.write(FONT.fit(label, NAME_WIDTH), FONT, MARGIN, baseline, ink);
        for (int column = 0; column < cells.size(); column++) {
            canvas.writeCentered(
                    cells.get(column), FONT, MARGIN + NAME_WIDTH + column * width + width / 2, baseline, ink);
        }
        canvas.fill(MARGIN, top + ROW_HEIGHT - 1, Canvas.WIDTH - 2 * MARGIN, 1, Ink.SHADE);
    }
}
