package dev.arbitro.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;

/** A piece of art, drawn once with Java2D and then copied onto any number of canvases. It is immutable. */
public final class Sprite {

    private final int width;
    private final int height;

    /** Row by row, a pixel's coverage in the high byte and its palette index in the low one. */
    private final short[] pixels;

    private Sprite(int width, int height, short[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Draws on a clear ground, with smoothing on. Colours other than the {@link Ink}s become the nearest shade. */
    public static Sprite draw(int width, int height, Consumer<Graphics2D> art) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        art.accept(pen);
        pen.dispose();

        int[] argb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        short[] pixels = new short[argb.length];
        for (int at = 0; at < argb.length; at++) {
            pixels[at] = at > 0 && argb[at] == argb[at - 1] ? pixels[at - 1] : quantize(argb[at]);
        }
        return new Sprite(width, height, pixels);
    }

    private static short quantize(int argb) {
        int coverage = ((argb >>> 24) * Palette.OPAQUE + 127) / 255;
        return (short) (coverage == 0 ? 0 : coverage << 8 | Palette.nearest(argb & 0xFFFFFF));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    short pixel(int x, int y) {
        return pixels[y * width + x];
    }
}
