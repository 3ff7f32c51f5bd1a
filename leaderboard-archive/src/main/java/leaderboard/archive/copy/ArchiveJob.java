package leaderboard.archive.copy;

import leaderboard.core.job.JobFailureBackoff;
import org.quartz.DisallowConcurrentExecution;
import org.quartz.Job;
import org.quartz.JobExecutionContext;

/** The Quartz job that runs the {@link ArchiveSweep}. The work is read from the stores, so downtime skips no period. */
@DisallowConcurrentExecution
final class ArchiveJob implements Job {
    static final String NAME = "archive";

    private final ArchiveSweep sweep;
    private final JobFailureBackoff backoff;

    ArchiveJob(ArchiveSweep sweep, JobFailureBackoff backoff) {
        this.sweep = sweep;
        this.backoff = backoff;
    }

    @Override
    public void execute(JobExecutionContext context) {
        backoff.attempt(NAME, "", sweep::run);
    }
}
