package dev.arbitro.picture;

import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One picture, which starts as a green background. Whatever falls outside it is clipped. */
public final class Canvas {

    /** Every picture is this wide: twice what a phone shows. */
    public static final int WIDTH = 720;

    /** A row of each ink. Without the optimising compiler, copying one is far quicker than filling. */
    private static final byte[][] INKED =
            Stream.of(Ink.values()).map(Canvas::rowOf).toArray(byte[][]::new);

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
        copy(sprite, x, y, sprite.colors, sprite.width());
    }

    public void fill(int x, int y, int width, int tall, Ink ink) {
        int from = Math.max(0, x);
        int to = Math.min(WIDTH, x + width);
        for (int row = Math.max(0, y); from < to && row < Math.min(height, y + tall); row++) {
            System.arraycopy(INKED[ink.ordinal()], 0, pixels, row * WIDTH + from, to - from);
        }
    }

    /** A rectangle with round corners. */
    public void fillRounded(int x, int y, int width, int tall, int radius, Ink ink) {
        int corner = Math.min(radius, Math.min(width, tall) / 2);
        if (corner > 0) {
            Sprite disc = DISCS.computeIfAbsent(corner, Canvas::disc);
            for (int left : new int[] {x, x + width - 2 * corner}) {
                stamp(disc, left, y, ink);
                stamp(disc, left, y + tall - 2 * corner, ink);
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
            stamp(letter.shape(), (int) Math.round(pen) + letter.left(), baseline + letter.top(), ink);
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
                paint(INKED[ink.ordinal()], 0, y * WIDTH + x, 1, (int) Math.min(Palette.OPAQUE, coverage));
            }
        }
    }

    public byte[] png() {
        return Png.encode(WIDTH, height, pixels);
    }

    /** Lays a sprite's shape in one ink. */
    private void stamp(Sprite shape, int x, int y, Ink ink) {
        copy(shape, x, y, INKED[ink.ordinal()], 0);
    }

    /** Lays colours through a sprite's shape. Each of their rows is {@code stride} after the last. */
    private void copy(Sprite shape, int x, int y, byte[] colors, int stride) {
        int row = 0;
        int column = 0;
        for (short run : shape.runs) {
            int coverage = run & Palette.OPAQUE;
            int from = Math.max(column, -x);
            column += run >> Sprite.COVERAGE_BITS;
            int to = Math.min(column, WIDTH - x);
            if (coverage > 0 && from < to && y + row >= 0 && y + row < height) {
                paint(colors, row * stride + from, (y + row) * WIDTH + x + from, to - from, coverage);
            }
            if (column == shape.width()) {
                column = 0;
                row++;
            }
        }
    }

    private void paint(byte[] colors, int from, int at, int length, int coverage) {
        if (coverage == Palette.OPAQUE) {
            System.arraycopy(colors, from, pixels, at, length);
        } else if (coverage > 0) {
            for (int step = 0; step < length; step++) {
                pixels[at + step] = Palette.blend(colors[from + step] & 0xFF, pixels[at + step] & 0xFF, coverage);
            }
        }
    }

    private static byte[] rowOf(Ink ink) {
        byte[] row = new byte[WIDTH];
        Arrays.fill(row, Palette.indexOf(ink));
        return row;
    }

    private static Sprite disc(int radius) {
        return Sprite.draw(2 * radius, 2 * radius, pen -> pen.fillOval(0, 0, 2 * radius, 2 * radius));
    }
}
