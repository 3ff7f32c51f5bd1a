package leaderboard.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ResultTest {
    private static Result wrk(int replies, int refused, int broken) {
        return Result.ofWrk("""
                Running 2s test @ http://127.0.0.1:20000
                  1 threads and 64 connections
                Transfer/sec:      1.20MB
                result replies=%d micros=2000000 p50=850 p99=4100 refused=%d broken=%d
                """.formatted(replies, refused, broken));
    }

    @Test
    void readsRateAndLatencies() {
        assertThat(wrk(30_000, 0, 0)).isEqualTo(new Result(15_000, 850, 4_100, "", ""));
    }

    @Test
    void anyErrorOrSilenceFailsTheRun() {
        assertThat(wrk(30_000, 1, 0).failure()).contains("1 of 30000 replies were not 2xx");
        assertThat(wrk(30_000, 0, 2).failure()).contains("2 socket errors");
        assertThat(wrk(0, 0, 0).failure()).contains("no reply");
        assertThat(Result.ofWrk("unable to connect").failure()).contains("unable to connect");
    }

    @Test
    void aRunOfBatchesFailsUnlessEveryItemWasTaken() {
        Result run = wrk(10, 0, 0);
        assertThat(counts("1.0E7", "2.0").check(run, counts("5.0", "2.0"))).isEqualTo(run);
        assertThat(counts("9.0", "5.0").check(run, counts("5.0", "2.0")).failure())
                .contains("took 4 items and did not take 3");
        assertThat(SubmissionCounts.parse("")
                        .check(run, SubmissionCounts.parse(""))
                        .failure())
                .contains("took 0");
    }

    private static SubmissionCounts counts(String taken, String unavailable) {
        return SubmissionCounts.parse("""
                # TYPE leaderboard_submissions_total counter
                leaderboard_submissions_total{outcome="taken"} %s
                leaderboard_submissions_total{outcome="unavailable"} %s
                """.formatted(taken, unavailable));
    }

    @Test
    void theMedianKeepsTheCaveatOfAnyRound() {
        assertThat(Result.median(List.of(wrk(6, 0, 0).withCaveat("light"), wrk(2, 0, 0), wrk(4, 0, 0))))
                .isEqualTo(wrk(4, 0, 0).withCaveat("light"));
    }

    @Test
    void theMedianNeverHidesAFailedRound() {
        assertThat(Result.median(List.of(wrk(6, 0, 0), wrk(2, 0, 0), wrk(4, 0, 0))))
                .isEqualTo(wrk(4, 0, 0));
        assertThat(Result.median(List.of(wrk(6, 0, 0), wrk(2, 1, 0), wrk(4, 0, 0))))
                .isEqualTo(wrk(2, 1, 0));
    }
}
