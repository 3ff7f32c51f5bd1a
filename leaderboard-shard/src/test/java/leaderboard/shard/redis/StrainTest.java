package leaderboard.shard.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class StrainTest {
    private final AtomicLong now = new AtomicLong();
    private final Strain strain = new Strain(now::get);

    @Test
    void quickOrFewRequestsHoldNothingBack() {
        assertThat(halfASecond(5000, 0)).isZero();
        assertThat(halfASecond(5000, 40)).isZero();
        assertThat(halfASecond(0, 50)).isZero();
    }

    @Test
    void workGivesWayAtOnceAndComesBackGradually() {
        double most = halfASecond(5000, 100);
        assertThat(most).isPositive();
        assertThat(halfASecond(0, 5000)).isEqualTo(most);
        assertThat(halfASecond(5000, 0)).isPositive().isLessThan(most);
        for (int i = 0; i < 20; i++) {
            halfASecond(5000, 0);
        }
        assertThat(strain.rest()).isZero();
    }

    @Test
    void requestsThatAreAsSlowWithoutTheWorkDoNotHoldItBack() {
        for (int i = 0; i < 50; i++) {
            requests(4000, 1000);
        }
        for (int i = 0; i < 20; i++) {
            halfASecond(4000, 1000);
        }
        assertThat(strain.rest()).isZero();
        assertThat(halfASecond(2000, 3000)).isPositive();
    }

    @Test
    void aStallBeforeTheWorkDoesNotExcuseIt() {
        for (int i = 0; i < 30; i++) {
            requests(i < 10 ? 5000 : 0, i < 10 ? 0 : 5000);
        }
        double first = halfASecond(4000, 1000);
        assertThat(first).isPositive();
        assertThat(halfASecond(4000, 1000)).isEqualTo(first);
    }

    @Test
    void workIsFreeOnceRequestsStop() {
        halfASecond(0, 5000);
        assertThat(halfASecond(0, 0)).isZero();
    }

    private double halfASecond(int quick, int slow) {
        var _ = strain.rest();
        requests(quick, slow);
        return strain.rest();
    }

    private void requests(int quick, int slow) {
        strain.record(quick, TimeUnit.MILLISECONDS.toNanos(1));
        strain.record(slow, TimeUnit.MILLISECONDS.toNanos(20));
        now.addAndGet(TimeUnit.MILLISECONDS.toNanos(500));
    }
}
