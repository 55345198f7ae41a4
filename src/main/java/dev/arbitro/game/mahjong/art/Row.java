package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.text.Language;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Lettering;
import dev.arbitro.picture.Sprite;
import java.util.ArrayList;
import java.util.List;

/** Clusters side by side, measured and ready to be drawn. */
record Row(List<Cluster> clusters, TileSize size, Language language) {
    private static final Lettering CAPTION = new Lettering(24);
    private static final int CAPTION_HEIGHT = 32;
    private static final int FRAME = 5;

    /** The clusters on as few rows as will hold them, evened out as long as the first stays the longer. */
    static List<Row> wrap(List<Cluster> clusters, TileSize size, Language language, int room) {
        List<Cluster> fitting = clusters.stream()
                .flatMap(cluster -> cluster.split(size.mostInRow()).stream())
                .toList();
        Row all = new Row(fitting, size, language);
        int[] widths = fitting.stream().mapToInt(all::widthOf).toArray();
        List<Row> best = all.breakAt(widths, room);
        for (int narrower = room - size.width() / 2;
                best.size() > 1 && narrower > room / 2;
                narrower -= size.width() / 2) {
            List<Row> rows = all.breakAt(widths, narrower);
            if (rows.size() == best.size()
                    && rows.get(0).width() + size.width() / 2
                            >= rows.get(rows.size() - 1).width()) {
                best = rows;
            }
        }
        return best;
    }

    private List<Row> breakAt(int[] widths, int room) {
        List<Row> rows = new ArrayList<>();
        int start = 0;
        int used = 0;
        for (int next = 0; next < widths.length; next++) {
            if (next > start && used + widths[next] > room) {
                rows.add(new Row(clusters.subList(start, next), size, language));
                start = next;
                used = 0;
            }
            used += widths[next] + gap();
        }
        rows.add(new Row(clusters.subList(start, widths.length), size, language));
        return rows;
    }

    private int width() {
        return clusters.stream().mapToInt(this::widthOf).sum() + gap() * (clusters.size() - 1);
    }

    int height() {
        boolean captioned =
                clusters.stream().anyMatch(cluster -> cluster.caption().isPresent());
        return size.height() + (captioned ? CAPTION_HEIGHT : 0);
    }

    /** Draws the row in the middle of the canvas. */
    void draw(Canvas canvas, int top) {
        int left = (Canvas.WIDTH - width()) / 2;
        for (Cluster cluster : clusters) {
            draw(canvas, cluster, left, top);
            left += widthOf(cluster) + gap();
        }
    }

    private void draw(Canvas canvas, Cluster cluster, int left, int top) {
        int bottom = top + size.height();
        int captionMiddle = left + widthOf(cluster) / 2;
        Ink captionInk = Ink.IVORY;
        int x = captionMiddle - tilesWidth(cluster) / 2;
        for (Laid laid : cluster.tiles()) {
            Sprite sprite = TileSprites.of(laid, size, language);
            int width = widthOf(laid);
            if (laid.pose() == Laid.Pose.MARKED) {
                canvas.fillRounded(x + 1, top - FRAME, width - 2, size.height() + 2 * FRAME, 11, Ink.GOLD);
                canvas.fillRounded(x + FRAME, top - 1, width - 2 * FRAME, size.height() + 2, 8, Ink.PANEL);
                captionMiddle = x + width / 2;
                captionInk = Ink.GOLD;
            }
            canvas.draw(sprite, x + (width - sprite.width()) / 2, bottom - sprite.height());
            x += width;
        }
        canvas.writeCentered(captionOf(cluster), CAPTION, captionMiddle, bottom + CAPTION_HEIGHT - 3, captionInk);
    }

    private int gap() {
        return size == TileSize.LARGE ? 18 : 14;
    }

    private int widthOf(Cluster cluster) {
        int tiles = tilesWidth(cluster);
        int caption = CAPTION.width(captionOf(cluster));
        return caption > tiles ? caption + 2 * gap() : tiles;
    }

    private int tilesWidth(Cluster cluster) {
        return cluster.tiles().stream().mapToInt(this::widthOf).sum();
    }

    private int widthOf(Laid laid) {
        return switch (laid.pose()) {
            case SIDEWAYS -> size.height();
            case MARKED -> size.width() + 2 * FRAME;
            case UPRIGHT, FACE_DOWN -> size.width();
        };
    }

    private String captionOf(Cluster cluster) {
        return cluster.caption().map(text -> text.plain(language)).orElse("");
    }
}
