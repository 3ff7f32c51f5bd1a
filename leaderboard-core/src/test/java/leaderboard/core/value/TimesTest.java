package leaderboard.core.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TimesTest {

    @Test
    void everyTimeIsWrittenAsAnInstantIsAndReadsBack() {
        long first = Times.parse("at", "1000-01-01T00:00:00Z");
        long last = Times.parse("at", "9999-12-31T23:59:59.999999Z");
        new SplittableRandom(1).longs(2000, first, last).forEach(time -> {
            for (long unit : new long[] {1, 1000, Times.SECOND, Times.MINUTE, 60 * Times.MINUTE}) {
                long rounded = time - Math.floorMod(time, unit);
                assertThat(Times.format(rounded))
                        .isEqualTo(Times.instant(rounded).toString());
                assertThat(Times.parse("at", Times.format(rounded))).isEqualTo(rounded);
            }
        });
    }
}
