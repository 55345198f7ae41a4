package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.List;
import java.util.Optional;

/** A picture of tiles: perhaps a headline, then a hand, then panels of smaller tiles, such as indicators and waits. */
public record TilePicture(Optional<Text> headline, List<TileGroup> hand, List<Panel> panels)
        implements Picture.Drawing {
    private static final SizedFont HEADLINE = new SizedFont(34);
    private static final SizedFont HEADING = new SizedFont(24);
    private static final int MARGIN = 12;
    private static final int SPACE = 20;
    private static final int HEADLINE_HEIGHT = 52;
    private static final int HEADING_HEIGHT = 34;
    private static final int PADDING = 14;
    private static final int ROOM = Canvas.WIDTH - 2 * MARGIN;

    /** Tiles on a darker ground, perhaps under a heading. */
    public record Panel(Optional<Text> heading, List<TileGroup> tileGroups) {
        public Panel(Text heading, List<TileGroup> tileGroups) {
            this(Optional.of(heading), tileGroups);
        }
    }

    public TilePicture(Text headline, List<TileGroup> hand, List<Panel> panels) {
        this(Optional.of(headline), hand, panels);
    }

    public static TilePicture of(List<TileGroup> hand) {
        return new TilePicture(Optional.empty(), hand, List.of());
    }

    @Override
    public byte[] png(Language language) {
        List<TileRow> rows = TileRow.wrap(hand, TileSize.LARGE, language, ROOM);
        List<Band> bands =
                panels.stream().map(panel -> Band.of(panel, language)).toList();
        int top = SPACE + (headline.isPresent() ? HEADLINE_HEIGHT : 0);
        Canvas canvas = new Canvas(top
                + heightOf(rows, SPACE)
                + bands.stream().mapToInt(band -> band.height() + MARGIN).sum());
        headline.ifPresent(text -> write(canvas, text.plain(language), HEADLINE, SPACE + 30, Ink.GOLD));
        top = draw(canvas, rows, top, SPACE);
        for (Band band : bands) {
            band.draw(canvas, top);
            top += band.height() + MARGIN;
        }
        return canvas.png();
    }

    /** A panel, measured. */
    private record Band(String heading, List<TileRow> rows) {
        static Band of(Panel panel, Language language) {
            return new Band(
                    panel.heading().map(text -> text.plain(language)).orElse(""),
                    TileRow.wrap(panel.tileGroups(), TileSize.SMALL, language, ROOM - 2 * PADDING));
        }

        int height() {
            return rowsTop() + heightOf(rows, PADDING);
        }

        void draw(Canvas canvas, int top) {
            canvas.fillRounded(MARGIN, top, ROOM, height(), 16, Ink.PANEL);
            write(canvas, heading, HEADING, top + PADDING + 20, Ink.MIST);
            TilePicture.draw(canvas, rows, top + rowsTop(), PADDING);
        }

        private int rowsTop() {
            return PADDING + (heading.isEmpty() ? 0 : HEADING_HEIGHT);
        }
    }

    private static int heightOf(List<TileRow> rows, int space) {
        return rows.stream().mapToInt(row -> row.height() + space).sum();
    }

    /** Returns where the next thing can begin. */
    private static int draw(Canvas canvas, List<TileRow> rows, int top, int space) {
        int y = top;
        for (TileRow row : rows) {
            row.draw(canvas, y);
            y += row.height() + space;
        }
        return y;
    }

    private static void write(Canvas canvas, String text, SizedFont font, int baseline, Ink ink) {
        canvas.writeCentered(font.fit(text, ROOM), font, Canvas.WIDTH / 2, baseline, ink);
    }
}
