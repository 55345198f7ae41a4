package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Suit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fast path for a hand with no meld: a suit, or several together, is known by the number of its {@link Coverage}.
 *
 * <p>All the 405,350 patterns of a suit, and all their combinations, have fewer than 256 different coverages. So a
 * byte names one, and joining two is a look-up. The tables start empty, with 0 for "not yet known", and fill as they
 * are asked. They are read without a lock: a thread that misses another's write only repeats its work.
 */
final class Profiles {
    static final int MAX_PROFILE = 255;

    private static final byte[] OF_NUMBERED = new byte[PatternNumbers.countFor(Suit.CHARACTERS)];
    private static final byte[] OF_HONOURS = new byte[PatternNumbers.countFor(Suit.HONOURS)];
    private static final byte[] JOINED = new byte[(MAX_PROFILE + 1) * (MAX_PROFILE + 1)];
    private static final byte[] KEPT = new byte[(MAX_PROFILE + 1) * 5];

    // Profile 1 is the first. Both are guarded by the class's lock.
    private static final List<Long> COVERAGES = new ArrayList<>();
    private static final Map<Long, Byte> BY_COVERAGE = new HashMap<>();

    private Profiles() {}

    static int of(Suit suit, int pattern) {
        byte[] table = suit.makesRuns() ? OF_NUMBERED : OF_HONOURS;
        int number = PatternNumbers.of(pattern);
        byte profile = table[number];
        if (profile == 0) {
            profile = table[number] = profileOf(SuitSearch.coverage(suit, pattern, 0));
        }
        return Byte.toUnsignedInt(profile);
    }

    static int join(int a, int b) {
        int pair = a * (MAX_PROFILE + 1) + b;
        byte profile = JOINED[pair];
        if (profile == 0) {
            profile = JOINED[pair] = profileOf(Coverage.join(coverage(a), coverage(b)));
        }
        return Byte.toUnsignedInt(profile);
    }

    static int kept(int profile, int sets) {
        int cell = profile * 5 + sets;
        byte kept = KEPT[cell];
        if (kept == 0) {
            kept = KEPT[cell] = (byte) Coverage.kept(coverage(profile), sets);
        }
        return kept;
    }

    static synchronized long coverage(int profile) {
        return COVERAGES.get(profile - 1);
    }

    private static synchronized byte profileOf(long coverage) {
        return BY_COVERAGE.computeIfAbsent(coverage, added -> {
            COVERAGES.add(added);
            return (byte) COVERAGES.size();
        });
    }
}
