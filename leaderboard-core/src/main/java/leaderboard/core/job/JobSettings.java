package leaderboard.core.job;

import java.time.Duration;
import leaderboard.core.value.Misconfiguration;

/**
 * The {@code LEADERBOARD_JOBS_*} settings.
 *
 * @param enabled false leaves sealing, archiving and trimming to other instances
 * @param lease how long a silent archiver keeps a period before another may take it over
 * @param hold how long Redis keeps its copy of an archived period, in case MySQL fails over to a replica that lacks it
 */
public record JobSettings(boolean enabled, Duration lease, Duration hold, Duration sweepEvery, Duration trimEvery) {

    public JobSettings {
        if (lease.toSeconds() < 1 || sweepEvery.toMillis() < 1 || trimEvery.toMillis() < 1) {
            throw new Misconfiguration("LEADERBOARD_JOBS_LEASE must be at least PT1S, and LEADERBOARD_JOBS_SWEEP_EVERY"
                    + " and LEADERBOARD_JOBS_TRIM_EVERY at least a millisecond");
        }
    }
}
