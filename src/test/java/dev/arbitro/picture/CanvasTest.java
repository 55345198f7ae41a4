package dev.arbitro.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasTest {

    @Test
    void thePngHoldsExactlyWhatWasDrawnAndClipsTheRest() throws IOException {
        Random random = new Random(7);
        for (int picture = 0; picture < 20; picture++) {
            int height = 1 + random.nextInt(300);
            Canvas canvas = new Canvas(height);
            BufferedImage expected = new BufferedImage(Canvas.WIDTH, height, BufferedImage.TYPE_INT_RGB);
            Graphics2D pen = expected.createGraphics();
            pen.setColor(Ink.FELT.color());
            pen.fillRect(0, 0, Canvas.WIDTH, height);
            for (int shape = 0; shape < picture * picture * 10; shape++) {
                Rectangle box = new Rectangle(
                        random.nextInt(800) - 40,
                        random.nextInt(340) - 20,
                        random.nextInt(2000 / (1 + shape) + 5),
                        random.nextInt(40));
                Ink ink = Ink.values()[random.nextInt(Ink.values().length)];
                canvas.fill(box.x, box.y, box.width, box.height, ink);
                pen.setColor(ink.color());
                pen.fill(box);
            }
            assertThat(Arrays.mismatch(pixelsOf(decode(canvas)), pixelsOf(expected)))
                    .isEqualTo(-1);
        }
    }

    @Test
    void aSpriteKeepsItsColoursAndItsClearParts() throws IOException {
        Canvas canvas = new Canvas(40);
        canvas.draw(
                Sprite.draw(40, 40, pen -> {
                    pen.setColor(Ink.RED.color());
                    pen.fillOval(0, 0, 40, 40);
                }),
                -10,
                0);

        assertThat(decode(canvas).getRGB(10, 20)).isEqualTo(Ink.RED.color().getRGB());
        assertThat(decode(canvas).getRGB(29, 0)).isEqualTo(Ink.FELT.color().getRGB());
    }

    @Test
    void textIsWrittenWithoutASystemFontAndFittedToItsRoom() throws IOException {
        SizedFont font = new SizedFont(30);
        Canvas canvas = new Canvas(40);
        canvas.write("東 ♠ è", font, 0, 30, Ink.IVORY);

        assertThat(pixelsOf(decode(canvas))).contains(Ink.IVORY.color().getRGB());
        assertThat(font.fit("Massimiliano", 100)).endsWith("…").matches(fitted -> font.width(fitted) <= 100);
    }

    @ParameterizedTest
    @CsvSource({"Niccolò, Niccolò", "Łukasz, Lukasz", "Anna🐉, Anna", "דוד,", "🐉,"})
    void aNameIsDrawnAsNearlyAsTheFontAllows(String name, String drawn) {
        assertThat(SizedFont.drawable(name)).isEqualTo(Optional.ofNullable(drawn));
    }

    private static BufferedImage decode(Canvas canvas) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(canvas.png()));
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
