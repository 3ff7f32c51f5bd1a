package leaderboard.core.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackgroundThrottleTest {
    private final AtomicLong nanos = new AtomicLong();
    private final BackgroundThrottle throttle = new BackgroundThrottle(nanos::get);

    @ParameterizedTest
    @CsvSource({"0, 0", "100, 0.02", "1000, 0.25", "2000, 0.66", "100000, 0.66"})
    void workRestsLongerAsRequestsComeFaster(int perSecond, double ratio) {
        assertThat(afterASecondOf(perSecond)).isBetween(ratio, ratio + 0.01);
    }

    @Test
    void workSpeedsUpWhenTheRequestsStop() {
        assertThat(afterASecondOf(5000)).isBetween(0.66, 0.67);
        assertThat(afterASecondOf(0)).isZero();
    }

    @Test
    void aLongQuietSpellDoesNotHideTheLoadThatFollowsIt() {
        nanos.addAndGet(TimeUnit.HOURS.toNanos(1));
        assertThat(afterASecondOf(5000)).isBetween(0.66, 0.67);
    }

    private double afterASecondOf(int requests) {
        throttle.countRequests(requests);
        nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
        return throttle.restRatio();
    }
}
