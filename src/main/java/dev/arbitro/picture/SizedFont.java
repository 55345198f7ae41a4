package dev.arbitro.picture;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Text of one size. Each character is drawn once; keep an instance in a constant. */
public final class SizedFont {

    /** Names can hold any character, so the cache is bounded; the rest are drawn afresh. */
    private static final int MAX_CACHED = 512;

    /** A character's shape, and where it lies from the pen. */
    record Letter(Sprite shape, int left, int top, double advance) {}

    private final int size;
    private final Map<Integer, Letter> letters = new ConcurrentHashMap<>();

    /** The size is the height of the em in pixels; below 22 it cannot be read on a phone. */
    public SizedFont(int size) {
        this.size = size;
    }

    /** The name as the font can draw it, accents dropped where it lacks them; empty for a script that it lacks. */
    public static Optional<String> drawable(String name) {
        StringBuilder drawn = new StringBuilder();
        for (int point :
                Normalizer.normalize(name, Normalizer.Form.NFC).codePoints().toArray()) {
            String letter = Character.toString(point);
            String shown = Glyphs.canDraw(letter) ? letter : withoutAccent(letter);
            if (!Character.isISOControl(point) && Glyphs.canDraw(shown)) {
                drawn.append(shown);
            } else if (Character.isLetterOrDigit(point)) {
                return Optional.empty();
            }
        }
        return Optional.of(drawn.toString().strip()).filter(text -> !text.isEmpty());
    }

    private static String withoutAccent(String letter) {
        int stroked = "ŁłĐđĦħı".indexOf(letter);
        return stroked >= 0
                ? "LlDdHhi".substring(stroked, stroked + 1)
                : Normalizer.normalize(letter, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }

    public int width(String text) {
        return (int) Math.ceil(
                text.codePoints().mapToDouble(point -> letter(point).advance()).sum());
    }

    /** The text, cut with an ellipsis if it is wider than {@code room}. */
    public String fit(String text, int room) {
        String fitted = text;
        int end = text.length();
        while (end > 0 && width(fitted) > room) {
            end = text.offsetByCodePoints(end, -1);
            fitted = text.substring(0, end).stripTrailing() + "…";
        }
        return fitted;
    }

    Letter letter(int point) {
        Letter letter = letters.get(point);
        if (letter == null) {
            letter = draw(point);
            if (letters.size() < MAX_CACHED) {
                letters.put(point, letter);
            }
        }
        return letter;
    }

    private Letter draw(int point) {
        Glyphs.Glyph glyph = Glyphs.glyph(point);
        Shape outline = AffineTransform.getScaleInstance(size, size).createTransformedShape(glyph.outline());
        Rectangle box = outline.getBounds();
        Sprite shape = Sprite.draw(box.width + 1, box.height + 1, pen -> {
            pen.translate(-box.x, -box.y);
            pen.setColor(Ink.FELT.color());
            pen.fill(outline);
        });
        return new Letter(shape, box.x, box.y, glyph.advance() * size);
    }
}
