package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Lettering;
import java.util.List;
import java.util.Optional;

/** A picture of tiles: perhaps a headline, then a hand, then panels of smaller tiles that comment on it. */
public record Tableau(Optional<Text> headline, List<Cluster> hand, List<Panel> panels) implements Picture.Drawing {
    private static final Lettering HEADLINE = new Lettering(34);
    private static final Lettering HEADING = new Lettering(24);
    private static final int MARGIN = 12;
    private static final int SPACE = 20;
    private static final int HEADLINE_HEIGHT = 52;
    private static final int HEADING_HEIGHT = 34;
    private static final int PADDING = 14;
    private static final int ROOM = Canvas.WIDTH - 2 * MARGIN;

    /** Tiles on a darker ground, perhaps under a heading. */
    public record Panel(Optional<Text> heading, List<Cluster> clusters) {
        public Panel(Text heading, List<Cluster> clusters) {
            this(Optional.of(heading), clusters);
        }
    }

    public Tableau(Text headline, List<Cluster> hand, List<Panel> panels) {
        this(Optional.of(headline), hand, panels);
    }

    public static Tableau of(List<Cluster> hand) {
        return new Tableau(Optional.empty(), hand, List.of());
    }

    @Override
    public byte[] png(Language language) {
        List<Row> rows = Row.wrap(hand, TileSize.LARGE, language, ROOM);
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
    private record Band(String heading, List<Row> rows) {
        static Band of(Panel panel, Language language) {
            return new Band(
                    panel.heading().map(text -> text.plain(language)).orElse(""),
                    Row.wrap(panel.clusters(), TileSize.SMALL, language, ROOM - 2 * PADDING));
        }

        int height() {
            return rowsTop() + heightOf(rows, PADDING);
        }

        void draw(Canvas canvas, int top) {
            canvas.fillRounded(MARGIN, top, ROOM, height(), 16, Ink.PANEL);
            write(canvas, heading, HEADING, top + PADDING + 20, Ink.MIST);
            Tableau.draw(canvas, rows, top + rowsTop(), PADDING);
        }

        private int rowsTop() {
            return PADDING + (heading.isEmpty() ? 0 : HEADING_HEIGHT);
        }
    }

    private static int heightOf(List<Row> rows, int space) {
        return rows.stream().mapToInt(row -> row.height() + space).sum();
    }

    /** Returns where the next thing can begin. */
    private static int draw(Canvas canvas, List<Row> rows, int top, int space) {
        int y = top;
        for (Row row : rows) {
            row.draw(canvas, y);
            y += row.height() + space;
        }
        return y;
    }

    private static void write(Canvas canvas, String text, Lettering lettering, int baseline, Ink ink) {
        canvas.writeCentered(lettering.fit(text, ROOM), lettering, Canvas.WIDTH / 2, baseline, ink);
    }
}
