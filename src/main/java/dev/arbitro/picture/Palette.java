package dev.arbitro.picture;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The inks, and the steps between those that meet at a smoothed edge. Fewer than 256 colours make a pixel one byte,
 * which is what makes a picture quick to compose and to compress. An ink's index is its ordinal.
 */
final class Palette {

    /** Coverage runs from 0 to this. */
    static final int OPAQUE = 7;

    private static final int[] COLORS = colors();

    /** Each blend's index plus one, filled in on first use. A race only repeats the same write. */
    private static final byte[] BLENDS = new byte[OPAQUE << 16];

    private Palette() {}

    static int size() {
        return COLORS.length;
    }

    static byte indexOf(Ink ink) {
        return (byte) ink.ordinal();
    }

    static int rgb(int index) {
        return COLORS[index];
    }

    static int nearest(int rgb) {
        int best = 0;
        int nearestDistance = Integer.MAX_VALUE;
        for (int index = 0; index < COLORS.length && nearestDistance > 0; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = channel(rgb, shift) - channel(COLORS[index], shift);
                distance += difference * difference;
            }
            if (distance < nearestDistance) {
                nearestDistance = distance;
                best = index;
            }
        }
        return best;
    }

    /** The colour of {@code over} laid on {@code under} with a coverage below {@link #OPAQUE}. */
    static byte blend(int over, int under, int coverage) {
        int key = coverage << 16 | over << 8 | under;
        byte known = BLENDS[key];
        if (known == 0) {
            known = (byte) (nearest(mix(COLORS[over], COLORS[under], coverage)) + 1);
            BLENDS[key] = known;
        }
        return (byte) (known - 1);
    }

    private static int[] colors() {
        IntStream.Builder colors = IntStream.builder();
        for (Ink ink : Ink.values()) {
            colors.add(ink.rgb());
        }
        addRamps(colors, Ink.IVORY, Ink.BLACK, Ink.RED, Ink.GREEN, Ink.BLUE, Ink.GOLD, Ink.SHADE, Ink.AMBER);
        addRamps(colors, Ink.DIM, Ink.BLACK, Ink.RED, Ink.GREEN, Ink.BLUE);
        addRamps(colors, Ink.GOLD, Ink.BLACK, Ink.RED, Ink.GREEN, Ink.BLUE);
        addRamps(colors, Ink.AMBER, Ink.SHADE, Ink.BLACK);
        for (Ink ground : List.of(Ink.FELT, Ink.PANEL)) {
            addRamps(colors, ground, Ink.IVORY, Ink.DIM, Ink.SHADE, Ink.MIST, Ink.GOLD, Ink.AMBER, Ink.RED);
        }
        addRamps(colors, Ink.FELT, Ink.PANEL);
        addRamps(colors, Ink.PANEL, Ink.SKY, Ink.CORAL, Ink.LIME);
        return colors.build().toArray();
    }

    private static void addRamps(IntStream.Builder colors, Ink under, Ink... overs) {
        for (Ink over : overs) {
            for (int coverage = 1; coverage < OPAQUE; coverage++) {
                colors.add(mix(over.rgb(), under.rgb(), coverage));
            }
        }
    }

    private static int mix(int over, int under, int coverage) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = channel(over, shift) * coverage + channel(under, shift) * (OPAQUE - coverage);
            mixed |= (sum / OPAQUE) << shift;
        }
        return mixed;
    }

    private static int channel(int rgb, int shift) {
        return rgb >> shift & 0xFF;
    }
}
