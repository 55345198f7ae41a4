package dev.arbitro.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.TestClock;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimiterTest {

    private final TestClock clock = new TestClock();
    private final RateLimiter limiter = new RateLimiter(60);

    @Test
    void aSteadyPaceIsNeverLimited() {
        for (int second = 0; second < 1000; second++) {
            assertThat(limiter.check("anna", clock.instant())).isEqualTo(new RateLimiter.Allowed());
            clock.advance(Duration.ofSeconds(1));
        }
    }

    @Test
    void aBurstIsToldOnceHowLongToWaitAndThatIsTrue() {
        IntStream.range(0, 60).forEach(unused -> limiter.check("anna", clock.instant()));

        assertThat(limiter.check("anna", clock.instant())).isEqualTo(new RateLimiter.Denied(30, true));
        assertThat(limiter.check("bruno", clock.instant())).isEqualTo(new RateLimiter.Allowed());
        clock.advance(Duration.ofSeconds(29));
        assertThat(limiter.check("anna", clock.instant())).isEqualTo(new RateLimiter.Denied(1, false));
        clock.advance(Duration.ofSeconds(1));
        assertThat(limiter.check("anna", clock.instant())).isEqualTo(new RateLimiter.Allowed());
    }

    @Test
    void itRemembersABoundedNumberOfUsers() {
        IntStream.rangeClosed(0, 60).forEach(unused -> limiter.check("anna", clock.instant()));
        IntStream.range(0, 10_000).forEach(user -> limiter.check("user" + user, clock.instant()));

        assertThat(limiter.check("anna", clock.instant())).isEqualTo(new RateLimiter.Allowed());
    }
}
