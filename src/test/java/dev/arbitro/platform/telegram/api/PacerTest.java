package dev.arbitro.platform.telegram.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.FloodLimits;
import dev.arbitro.testing.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PacerTest {

    private final TestClock clock = new TestClock();
    private final Pacer pacer = new Pacer(clock);
    private final FloodLimits telegram = new FloodLimits(clock);

    @Test
    void aGroupGetsABurstAtOnceAndNeverTwentyOneInAMinute() {
        assertThat(send(6, message -> -1)).isLessThan(Duration.ofSeconds(1));
        assertThat(send(100, message -> -1)).isLessThan(Duration.ofMinutes(7));
    }

    @Test
    void aGroupGetsSixteenAMinuteWithoutWaiting() {
        for (int round = 0; round < 40; round++) {
            Duration taken = send(4, message -> -1);
            assertThat(taken).as("round %d", round).isLessThan(Duration.ofSeconds(1));
            clock.advance(Duration.ofSeconds(15).minus(taken));
        }
    }

    @Test
    void aGroupsNextSlotIsNeverFiveSecondsAway() {
        Random random = new Random(1);
        for (int message = 0; message < 1000; message++) {
            assertThat(send(1, unused -> -1)).isLessThan(Duration.ofSeconds(5));
            clock.advance(Duration.ofMillis(random.nextInt(8) == 0 ? random.nextInt(30_000) : 0));
        }
    }

    @Test
    void aPrivateChatGetsABurstAndThenOneASecond() {
        assertThat(send(70, message -> 1)).isEqualTo(Duration.ofSeconds(60));
    }

    @Test
    void busyChatsTogetherStayUnderThirtyASecond() {
        assertThat(send(150, message -> 1 + message % 15)).isLessThan(Duration.ofSeconds(7));
    }

    @Test
    void quietChatsWaitForEachOtherOnlyAfterA429() {
        assertThat(LongStream.range(1000, 2000).mapToObj(chat -> pacer.reserveOverall(pacer.reserveIn(chat))))
                .containsOnly(Duration.ZERO);

        pacer.noteTooManyRequests();

        assertThat(send(240, message -> 1 + message)).isLessThan(Duration.ofSeconds(12));
    }

    /** Sends as fast as the pacer allows, checks that Telegram takes each message, and returns the time taken. */
    private Duration send(int messages, IntToLongFunction chatOf) {
        Instant start = clock.instant();
        for (int message = 0; message < messages; message++) {
            Pacer.Slot slot = pacer.reserveIn(chatOf.applyAsLong(message));
            clock.advance(slot.delay());
            clock.advance(pacer.reserveOverall(slot));
            assertThat(telegram.admit(chatOf.applyAsLong(message)))
                    .as("message %d", message)
                    .isTrue();
        }
        return Duration.between(start, clock.instant());
    }
}
