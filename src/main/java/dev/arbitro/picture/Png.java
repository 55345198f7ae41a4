package dev.arbitro.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Writes palette pixels as a PNG. ImageIO would spend several times as long on trying filters that cannot help. */
final class Png {

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte BITS_PER_PIXEL = 8;
    private static final byte INDEXED_COLOR = 3;
    private static final byte[] PALETTE = palette();

    private Png() {}

    static byte[] encode(int width, int height, byte[] pixels) {
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put(BITS_PER_PIXEL)
                .put(INDEXED_COLOR);
        ByteArrayOutputStream png = new ByteArrayOutputStream(pixels.length / 8);
        png.writeBytes(SIGNATURE);
        writeChunk(png, "IHDR", header.array());
        writeChunk(png, "PLTE", PALETTE);
        writeChunk(png, "IDAT", compress(width, height, pixels));
        writeChunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    private static byte[] compress(int width, int height, byte[] pixels) {
        byte[] rows = new byte[(width + 1) * height];
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, row * width, rows, row * (width + 1) + 1, width);
        }
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(rows);
        deflater.finish();
        byte[] packed = new byte[rows.length + 1000];
        int size = deflater.deflate(packed);
        deflater.end();
        return Arrays.copyOf(packed, size);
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
