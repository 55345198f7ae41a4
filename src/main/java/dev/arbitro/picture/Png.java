package dev.arbitro.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes palette pixels as a PNG. ImageIO would spend several times as long on trying filters that cannot help. */
final class Png {

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte BITS_PER_PIXEL = 8;
    private static final byte INDEXED_COLOR = 3;
    private static final byte NO_FILTER = 0;
    private static final int BUFFER_BYTES = 16 * 1024;
    private static final byte[] PALETTE = palette();

    private Png() {}

    static byte[] encode(int width, int height, byte[] pixels) {
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put(BITS_PER_PIXEL)
                .put(INDEXED_COLOR);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(SIGNATURE);
        writeChunk(png, "IHDR", header.array());
        writeChunk(png, "PLTE", PALETTE);
        writeChunk(png, "IDAT", compress(width, height, pixels));
        writeChunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    /** Row by row, so that no second array is as large as the picture. */
    private static byte[] compress(int width, int height, byte[] pixels) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(pixels.length / 16);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream rows =
                new BufferedOutputStream(new DeflaterOutputStream(packed, deflater, BUFFER_BYTES), BUFFER_BYTES)) {
            for (int row = 0; row < height; row++) {
                rows.write(NO_FILTER);
                rows.write(pixels, row * width, width);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    private static void writeChunk(ByteArrayOutputStream png, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(type.getBytes(UTF_8))
                .put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, data.length + 4);
        png.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }

    private static byte[] palette() {
        ByteBuffer palette = ByteBuffer.allocate(3 * Palette.size());
        for (int index = 0; index < Palette.size(); index++) {
            palette.put((byte) (Palette.rgb(index) >> 16)).putShort((short) Palette.rgb(index));
        }
        return palette.array();
    }
}
