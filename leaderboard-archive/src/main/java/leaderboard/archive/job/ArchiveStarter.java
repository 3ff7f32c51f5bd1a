package leaderboard.archive.job;

import org.quartz.JobKey;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Wakes the archiving sweep ahead of its time, on an instance that runs it. */
@Component
public final class ArchiveStarter {
    static final String SWEEP = "archive";

    private static final Logger LOG = LoggerFactory.getLogger(ArchiveStarter.class);

    private final Scheduler scheduler;

    ArchiveStarter(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    public void start() {
        try {
            if (scheduler.checkExists(JobKey.jobKey(SWEEP))) {
                scheduler.triggerJob(JobKey.jobKey(SWEEP));
            }
        } catch (SchedulerException e) {
            LOG.debug("The next sweep will archive it", e);
        }
    }
}
