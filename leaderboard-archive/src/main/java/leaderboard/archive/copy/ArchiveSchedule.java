package leaderboard.archive.copy;

import java.time.Duration;
import leaderboard.core.job.JobSettings;
import org.quartz.JobBuilder;
import org.quartz.JobKey;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

/** Runs the {@link ArchiveJob} at an interval, on the instances whose jobs are enabled. */
@Component
public final class ArchiveSchedule implements ApplicationRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ArchiveSchedule.class);
    private static final JobKey JOB = JobKey.jobKey(ArchiveJob.NAME);

    private final Scheduler scheduler;
    private final JobSettings settings;

    ArchiveSchedule(Scheduler scheduler, JobSettings settings) {
        this.scheduler = scheduler;
        this.settings = settings;
    }

    /** A trigger that repeats for ever. It is an interval because a cron time can fall into a daylight-saving gap. */
    public static Trigger every(Duration interval) {
        return TriggerBuilder.newTrigger()
                .withSchedule(SimpleScheduleBuilder.simpleSchedule()
                        .withIntervalInMilliseconds(interval.toMillis())
                        .repeatForever()
                        .withMisfireHandlingInstructionNextWithRemainingCount())
                .build();
    }

    @Override
    public void run(ApplicationArguments arguments) throws SchedulerException {
        if (settings.enabled()) {
            scheduler.scheduleJob(
                    JobBuilder.newJob(ArchiveJob.class).withIdentity(JOB).build(), every(settings.sweepEvery()));
        }
    }

    /** Runs the job ahead of its time, for a period that has just been sealed. */
    public void wake() {
        try {
            if (scheduler.checkExists(JOB)) {
                scheduler.triggerJob(JOB);
            }
        } catch (SchedulerException e) {
            LOG.debug("The next sweep will archive it", e);
        }
    }
}
