package dev.arbitro.picture;

import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One picture, which starts as a green background. Whatever falls outside it is clipped. */
public final class Canvas {

    /** Every picture is this wide: twice what a phone shows. */
    public static final int WIDTH = 720;

    private static final int OWN_COLORS = -1;
    private static final double LINE_RADIUS = 2.6;
    private static final Map<Integer, Sprite> DISCS = new ConcurrentHashMap<>();

    private final int height;
    private final byte[] pixels;

    public Canvas(int height) {
        this.height = height;
        this.pixels = new byte[WIDTH * height];
    }

    /** Lays a sprite with its top left corner at a point. */
    public void draw(Sprite sprite, int x, int y) {
        copy(sprite, x, y, OWN_COLORS);
    }

    public void fill(int x, int y, int width, int tall, Ink ink) {
        int from = Math.max(0, x);
        int to = Math.min(WIDTH, x + width);
        for (int row = Math.max(0, y); from < to && row < Math.min(height, y + tall); row++) {
            Arrays.fill(pixels, row * WIDTH + from, row * WIDTH + to, Palette.indexOf(ink));
        }
    }

    /** A rectangle with round corners. */
    public void fillRounded(int x, int y, int width, int tall, int radius, Ink ink) {
        int corner = Math.min(radius, Math.min(width, tall) / 2);
        if (corner > 0) {
            Sprite disc = DISCS.computeIfAbsent(corner, Canvas::disc);
            for (int left : new int[] {x, x + width - 2 * corner}) {
                copy(disc, left, y, Palette.indexOf(ink));
                copy(disc, left, y + tall - 2 * corner, Palette.indexOf(ink));
            }
        }
        fill(x + corner, y, width - 2 * corner, tall, ink);
        fill(x, y + corner, width, tall - 2 * corner, ink);
    }

    /** Writes from {@code x} along a baseline, and returns where the text ends. */
    public int write(String text, SizedFont font, int x, int baseline, Ink ink) {
        double pen = x;
        for (int point : text.codePoints().toArray()) {
            SizedFont.Letter letter = font.letter(point);
            copy(letter.shape(), (int) Math.round(pen) + letter.left(), baseline + letter.top(), Palette.indexOf(ink));
            pen += letter.advance();
        }
        return (int) Math.ceil(pen);
    }

    public void writeCentered(String text, SizedFont font, int middle, int baseline, Ink ink) {
        write(text, font, middle - font.width(text) / 2, baseline, ink);
    }

    public void writeRightAligned(String text, SizedFont font, int right, int baseline, Ink ink) {
        write(text, font, right - font.width(text), baseline, ink);
    }

    /** A straight line with round ends and smoothed edges. */
    public void line(int fromX, int fromY, int toX, int toY, Ink ink) {
        int reach = (int) Math.ceil(LINE_RADIUS);
        int lastRow = Math.min(height - 1, Math.max(fromY, toY) + reach);
        int lastColumn = Math.min(WIDTH - 1, Math.max(fromX, toX) + reach);
        for (int y = Math.max(0, Math.min(fromY, toY) - reach); y <= lastRow; y++) {
            for (int x = Math.max(0, Math.min(fromX, toX) - reach); x <= lastColumn; x++) {
                double distance = fromX == toX && fromY == toY
                        ? Math.hypot(x - toX, y - toY)
                        : Line2D.ptSegDist(fromX, fromY, toX, toY, x, y);
                long coverage = Math.round((LINE_RADIUS - distance) * Palette.OPAQUE);
                paint(y * WIDTH + x, Palette.indexOf(ink), (int) Math.min(Palette.OPAQUE, coverage));
            }
        }
    }

    public byte[] png() {
        return Png.encode(WIDTH, height, pixels);
    }

    private void copy(Sprite sprite, int x, int y, int tint) {
        int firstColumn = Math.max(0, -x);
        int columns = Math.min(sprite.width(), WIDTH - x);
        int rows = Math.min(sprite.height(), height - y);
        for (int row = Math.max(0, -y); row < rows; row++) {
            int start = (y + row) * WIDTH + x;
            for (int column = firstColumn; column < columns; column++) {
                int pixel = sprite.pixel(column, row);
                int coverage = pixel >> 8;
                int color = tint == OWN_COLORS ? pixel & 0xFF : tint;
                paint(start + column, color, coverage);
            }
        }
    }

    private void paint(int at, int color, int coverage) {
        if (coverage == Palette.OPAQUE) {
            pixels[at] = (byte) color;
        } else if (coverage > 0) {
            pixels[at] = Palette.blend(color, pixels[at] & 0xFF, coverage);
        }
    }

    private static Sprite disc(int radius) {
        return Sprite.draw(2 * radius, 2 * radius, pen -> pen.fillOval(0, 0, 2 * radius, 2 * radius));
    }
}
