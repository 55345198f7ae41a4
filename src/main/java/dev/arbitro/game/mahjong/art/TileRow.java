package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.text.Language;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import dev.arbitro.picture.Sprite;
import java.util.ArrayList;
import java.util.List;

/** Groups of tiles side by side, measured and ready to be drawn. */
record TileRow(List<TileGroup> tileGroups, TileSize size, Language language) {
    private static final SizedFont CAPTION = new SizedFont(24);
    private static final int CAPTION_HEIGHT = 32;
    private static final int FRAME = 5;
    private static final SizedFont BADGE = new SizedFont(19);
    private static final int BADGE_WIDTH = 58;
    private static final int BADGE_HEIGHT = 23;

    /** The groups on as few rows as will hold them, evened out as long as the first stays the longer. */
    static List<TileRow> wrap(List<TileGroup> tileGroups, TileSize size, Language language, int room) {
        List<TileGroup> fitting = tileGroups.stream()
                .flatMap(tileGroup -> tileGroup.split(size.maxPerRow()).stream())
                .toList();
        TileRow all = new TileRow(fitting, size, language);
        int[] widths = fitting.stream().mapToInt(all::widthOf).toArray();
        List<TileRow> best = all.breakAt(widths, room);
        for (int narrower = room - size.width() / 2;
                best.size() > 1 && narrower > room / 2;
                narrower -= size.width() / 2) {
            List<TileRow> rows = all.breakAt(widths, narrower);
            if (rows.size() == best.size()
                    && rows.get(0).width() + size.width() / 2
                            >= rows.get(rows.size() - 1).width()) {
                best = rows;
            }
        }
        return best;
    }

    private List<TileRow> breakAt(int[] widths, int room) {
        List<TileRow> rows = new ArrayList<>();
        int start = 0;
        int used = 0;
        for (int next = 0; next < widths.length; next++) {
            if (next > start && used + widths[next] > room) {
                rows.add(new TileRow(tileGroups.subList(start, next), size, language));
                start = next;
                used = 0;
            }
            used += widths[next] + gap();
        }
        rows.add(new TileRow(tileGroups.subList(start, widths.length), size, language));
        return rows;
    }

    private int width() {
        return tileGroups.stream().mapToInt(this::widthOf).sum() + gap() * (tileGroups.size() - 1);
    }

    int height() {
        boolean captioned =
                tileGroups.stream().anyMatch(tileGroup -> tileGroup.caption().isPresent());
        return headroom() + size.height() + (captioned ? CAPTION_HEIGHT : 0);
    }

    /** Room for the dora badges, if the row has any. */
    private int headroom() {
        boolean hasDora =
                tileGroups.stream().flatMap(group -> group.tiles().stream()).anyMatch(PosedTile::isDora);
        return hasDora ? BADGE_HEIGHT / 2 : 0;
    }

    /** Draws the row in the middle of the canvas. */
    void draw(Canvas canvas, int top) {
        int left = (Canvas.WIDTH - width()) / 2;
        for (TileGroup tileGroup : tileGroups) {
            draw(canvas, tileGroup, left, top + headroom());
            left += widthOf(tileGroup) + gap();
        }
    }

    private void draw(Canvas canvas, TileGroup tileGroup, int left, int top) {
        int bottom = top + size.height();
        int captionMiddle = left + widthOf(tileGroup) / 2;
        Ink captionInk = Ink.IVORY;
        int x = captionMiddle - tilesWidth(tileGroup) / 2;
        for (PosedTile posed : tileGroup.tiles()) {
            Sprite sprite = TileSprites.of(posed, size, language);
            int width = widthOf(posed);
            if (posed.pose() == PosedTile.Pose.MARKED) {
                canvas.fillRounded(x + 1, top - FRAME, width - 2, size.height() + 2 * FRAME, 11, Ink.GOLD);
                canvas.fillRounded(x + FRAME, top - 1, width - 2 * FRAME, size.height() + 2, 8, Ink.PANEL);
                captionMiddle = x + width / 2;
                captionInk = Ink.GOLD;
            }
            canvas.draw(sprite, x + (width - sprite.width()) / 2, bottom - sprite.height());
            if (posed.isDora()) {
                drawDoraBadge(canvas, x + width / 2, bottom - sprite.height());
            }
            x += width;
        }
        // A caption under the first or the last tile of a full row would run off the picture.
        int margin = CAPTION.width(captionOf(tileGroup)) / 2 + FRAME;
        captionMiddle = Math.max(margin, Math.min(captionMiddle, Canvas.WIDTH - margin));
        canvas.writeCentered(captionOf(tileGroup), CAPTION, captionMiddle, bottom + CAPTION_HEIGHT - 3, captionInk);
    }

    /** It sits on the tile's top edge, where it hides none of the face. */
    private static void drawDoraBadge(Canvas canvas, int middle, int edge) {
        canvas.fillRounded(
                middle - BADGE_WIDTH / 2,
                edge - BADGE_HEIGHT + 2,
                BADGE_WIDTH,
                BADGE_HEIGHT,
                BADGE_HEIGHT / 2,
                Ink.RED);
        canvas.writeCentered("dora", BADGE, middle, edge - 3, Ink.IVORY);
    }

    private int gap() {
        return size == TileSize.LARGE ? 18 : 14;
    }

    private int widthOf(TileGroup tileGroup) {
        int tiles = tilesWidth(tileGroup);
        int caption = CAPTION.width(captionOf(tileGroup));
        return caption > tiles ? caption + 2 * gap() : tiles;
    }

    private int tilesWidth(TileGroup tileGroup) {
        return tileGroup.tiles().stream().mapToInt(this::widthOf).sum();
    }

    private int widthOf(PosedTile posed) {
        return switch (posed.pose()) {
            case SIDEWAYS -> size.height();
            case MARKED -> size.width() + 2 * FRAME;
            case UPRIGHT, FACE_DOWN -> size.width();
        };
    }

    private String captionOf(TileGroup tileGroup) {
        return tileGroup.caption().map(text -> text.plain(language)).orElse("");
    }
}
