package leaderboard.service.job;

import java.util.Objects;
import org.quartz.DisallowConcurrentExecution;
import org.quartz.Job;
import org.quartz.JobExecutionContext;

/** The Quartz job that runs a {@link Sweep}. */
@DisallowConcurrentExecution
final class SweepJob implements Job {
    static final String WORK = "work";

    @Override
    public void execute(JobExecutionContext context) {
        ((Runnable) Objects.requireNonNull(context.getMergedJobDataMap().get(WORK))).run();
    }
}
