package dev.arbitro.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32C;

/** Tells whether two texts are the same, without keeping either. */
public final class Checksum {

    private Checksum() {}

    public static String of(String text) {
        CRC32C checksum = new CRC32C();
        checksum.update(text.getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }
}
