package dev.arbitro.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.Consumer;

/** A piece of art, drawn once with Java2D and then copied onto any number of canvases. It is immutable. */
public final class Sprite {

    static final int COVERAGE_BITS = Integer.bitCount(Palette.OPAQUE);

    private final int width;
    private final int height;

    /** Each pixel's palette index, row by row. */
    final byte[] colors;

    /** The same pixels, in runs of one coverage that end with their row: the length, and in the lowest bits the coverage. */
    final short[] runs;

    private Sprite(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        colors = new byte[argb.length];
        for (int at = 0; at < argb.length; at++) {
            colors[at] = at > 0 && argb[at] == argb[at - 1] ? colors[at - 1] : (byte) Palette.nearest(argb[at]);
        }
        runs = runsOf(argb, width);
    }

    /** Draws on a clear ground, with smoothing on. Colours other than the {@link Ink}s become the nearest shade. */
    public static Sprite draw(int width, int height, Consumer<Graphics2D> art) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        art.accept(pen);
        pen.dispose();

        return new Sprite(width, height, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }

    private static short[] runsOf(int[] argb, int width) {
        short[] runs = new short[argb.length];
        int count = 0;
        for (int at = 0; at < argb.length; at++) {
            int coverage = ((argb[at] >>> 24) * Palette.OPAQUE + 127) / 255;
            if (at % width == 0 || coverage != (runs[count - 1] & Palette.OPAQUE)) {
                runs[count++] = (short) coverage;
            }
            runs[count - 1] = (short) (runs[count - 1] + (1 << COVERAGE_BITS));
        }
        return Arrays.copyOf(runs, count);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
