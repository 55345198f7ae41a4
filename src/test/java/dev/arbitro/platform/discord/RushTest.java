package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class RushTest {
    private final AtomicInteger unacknowledged = new AtomicInteger();
    private final Queue<Runnable> looks = new ArrayDeque<>();
    private final Rush crowd = new Rush(unacknowledged::get, looks::add);
    private final List<String> begun = new ArrayList<>();

    @Test
    void aFewCommandsAreNoCrowd() {
        unacknowledged.set(Rush.SIZE - 1);
        assertThat(crowd.join()).isEmpty();
    }

    @Test
    void theWorkBeginsInOrderOnceAllAreDeferred() {
        unacknowledged.set(Rush.SIZE);
        join("first");
        looks.remove().run();
        unacknowledged.set(0);
        join("second");
        assertThat(begun).isEmpty();

        looks.remove().run();
        assertThat(begun).containsExactly("first", "second");
        assertThat(crowd.join()).isEmpty();
    }

    @Test
    void aRushThatNeverEndsHoldsTheWorkOnlyForAWhile() {
        unacknowledged.set(Rush.SIZE);
        join("first");
        for (int look = 0; look < 100 && !looks.isEmpty(); look++) {
            looks.remove().run();
        }
        assertThat(begun).containsExactly("first");
    }

    private void join(String name) {
        var unused = crowd.join().orElseThrow().thenRun(() -> begun.add(name));
    }
}
