package dev.arbitro.picture;

import static java.util.Objects.requireNonNull;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.IntUnaryOperator;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.GlyphTable;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Character outlines from the bundled Noto Sans. They are read with FontBox, because {@code java.awt.Font} fails on a
 * machine without system fonts even when it is handed the file.
 */
public final class Glyphs {

    private static final String FILE = "/fonts/ttf/NotoSansHK/NotoSansHK-Bold.ttf";

    /** Unicode has no letters beyond its first four planes. */
    private static final int CHARACTERS = 4 << 16;

    /** An outline at size 1, with its origin on the baseline. */
    record Glyph(Shape outline, double advance) {}

    /** The three tables that are used. The whole font would hold on to twice the memory. */
    private record Tables(IntUnaryOperator ids, GlyphTable outlines, HorizontalMetricsTable metrics, double unit) {}

    private static @Nullable Tables tables;

    private Glyphs() {}

    /** Whether the font has every character of the text. */
    public static boolean canDraw(String text) {
        return text.codePoints().allMatch(point -> tables().ids().applyAsInt(point) != 0);
    }

    /** The text's outline, with its baseline starting at the origin. {@code size} is the height of the em. */
    public static Shape outline(String text, double size) {
        Path2D outline = new Path2D.Double();
        AffineTransform pen = AffineTransform.getScaleInstance(size, size);
        for (int point : text.codePoints().toArray()) {
            Glyph glyph = glyph(point);
            outline.append(pen.createTransformedShape(glyph.outline()), false);
            pen.translate(glyph.advance(), 0);
        }
        return outline;
    }

    /** The text's outline, with the middle of its ink at a point. */
    public static Shape centered(String text, double size, double x, double y) {
        Shape outline = outline(text, size);
        Rectangle2D ink = outline.getBounds2D();
        return AffineTransform.getTranslateInstance(x - ink.getCenterX(), y - ink.getCenterY())
                .createTransformedShape(outline);
    }

    static synchronized Glyph glyph(int point) {
        Tables font = tables();
        int id = font.ids().applyAsInt(point);
        try {
            GlyphData data = font.outlines().getGlyph(id);
            Shape outline = data == null ? new Path2D.Double() : data.getPath();
            return new Glyph(
                    AffineTransform.getScaleInstance(font.unit(), -font.unit()).createTransformedShape(outline),
                    font.metrics().getAdvanceWidth(id) * font.unit());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized Tables tables() {
        if (tables == null) {
            try (InputStream file = requireNonNull(Glyphs.class.getResourceAsStream(FILE), FILE)) {
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file));
                font.setEnableGsub(false);
                tables = new Tables(
                        compact(font.getUnicodeCmapLookup()),
                        font.getGlyph(),
                        font.getHorizontalMetrics(),
                        1.0 / font.getUnitsPerEm());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return tables;
    }

    /** Each character's glyph. FontBox boxes them in a map, which takes several times the memory. */
    private static IntUnaryOperator compact(CmapLookup lookup) {
        char[] ids = new char[CHARACTERS];
        for (int point = 0; point < ids.length; point++) {
            ids[point] = (char) lookup.getGlyphId(point);
        }
        return point -> point < ids.length ? ids[point] : 0;
    }
}
