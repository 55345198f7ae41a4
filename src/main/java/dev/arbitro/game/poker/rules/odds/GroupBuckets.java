package dev.arbitro.game.poker.rules.odds;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The groups of hands that a board leaves possible, side by side in one array, bucket after bucket. */
final class GroupBuckets {
    private final HandGroup[] all;
    private final int[] buckets;
    private final HandGroup[] kept;
    private final int[] starts;

    GroupBuckets(List<HandGroup> groups, int bucketCount, ToIntFunction<HandGroup> bucket) {
        all = groups.stream().sorted(Comparator.comparingInt(bucket)).toArray(HandGroup[]::new);
        buckets = groups.stream().mapToInt(bucket).sorted().toArray();
        kept = new HandGroup[all.length];
        starts = new int[bucketCount + 1];
    }

    /** Keeps the groups that hold none of these ranks in the suit. */
    void keepWithout(int suited) {
        int count = 0;
        int index = 0;
        for (int bucket = 0; bucket < starts.length; bucket++) {
            starts[bucket] = count;
            for (; index < all.length && buckets[index] == bucket; index++) {
                if ((all[index].suited() & suited) == 0) {
                    kept[count++] = all[index];
                }
            }
        }
    }

    HandGroup[] groups() {
        return kept;
    }

    /** Where a bucket starts in {@link #groups}, and the one before it ends. */
    int start(int bucket) {
        return starts[bucket];
    }
}
