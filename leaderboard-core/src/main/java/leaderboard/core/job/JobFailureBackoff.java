package leaderboard.core.job;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one failing piece of work from stopping the rest, or from being tried and logged every second. */
public final class JobFailureBackoff {
    private static final Logger LOG = LoggerFactory.getLogger(JobFailureBackoff.class);

    private final MeterRegistry meters;
    private final Cache<String, Boolean> resting =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(3)).build();

    public JobFailureBackoff(MeterRegistry meters) {
        this.meters = meters;
    }

    /** Runs the work unless it failed a moment ago. */
    public void attempt(String job, String subject, Runnable work) {
        String what = (job + " " + subject).strip();
        if (resting.getIfPresent(what) == null) {
            run(job, what, work);
        }
    }

    /** For work that must go on as soon as it can. Only the reports of its failures are spaced out. */
    public void attemptAnyway(String job, Runnable work) {
        run(job, job, work);
    }

    private void run(String job, String what, Runnable work) {
        Counter failures = meters.counter("leaderboard.job.failures", "job_name", job);
        try {
            work.run();
        } catch (RuntimeException e) {
            if (e instanceof Problem problem && problem.code() == Problem.Code.BOARD_NOT_FOUND) {
                return;
            }
            if (resting.getIfPresent(what) != null) {
                return;
            }
            resting.put(what, true);
            failures.increment();
            LOG.warn(
                    "Job {} failed and will be tried again: {}",
                    what,
                    e instanceof Problem ? e.getMessage() : Misconfiguration.rootCause(e));
            LOG.debug("The cause", e);
        }
    }
}
