package leaderboard.archive.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import leaderboard.archive.board.Reconciler;
import org.quartz.JobBuilder;
import org.quartz.JobDataMap;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.TriggerBuilder;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Schedules the sweeps on intervals: a cron time can fall into a daylight-saving gap and be skipped. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(JobSettings.class)
class JobConfiguration {

    @Bean
    ApplicationRunner scheduleSweeps(
            Scheduler scheduler,
            JobSettings settings,
            PeriodSweeps periods,
            Upkeep upkeep,
            Reconciler reconciler,
            List<Sweep> others,
            Setbacks setbacks) {
        List<Sweep> sweeps = new ArrayList<>(others);
        if (settings.enabled()) {
            Collections.addAll(
                    sweeps,
                    new Sweep("seal", settings.sweepEvery(), periods::sealDue),
                    new Sweep(ArchiveStarter.SWEEP, settings.sweepEvery(), periods::archiveSealed),
                    new Sweep("expire", settings.sweepEvery().multipliedBy(2), upkeep::expire),
                    new Sweep("repair", settings.sweepEvery().multipliedBy(5), upkeep::repair),
                    new Sweep("reconcile", settings.sweepEvery(), reconciler::afterRestart),
                    new Sweep("trim", settings.trimEvery(), upkeep::trim),
                    new Sweep("tidy", Duration.ofMinutes(1), upkeep::tidy));
        }
        return _ -> {
            for (Sweep sweep : sweeps) {
                schedule(scheduler, sweep, () -> setbacks.attempt(sweep.name(), "", sweep.work()));
            }
        };
    }

    private static void schedule(Scheduler scheduler, Sweep sweep, Runnable work) throws SchedulerException {
        scheduler.scheduleJob(
                JobBuilder.newJob(SweepJob.class)
                        .withIdentity(sweep.name())
                        .usingJobData(new JobDataMap(Map.of(SweepJob.WORK, work)))
                        .build(),
                TriggerBuilder.newTrigger()
                        .withSchedule(SimpleScheduleBuilder.simpleSchedule()
                                .withIntervalInMilliseconds(sweep.every().toMillis())
                                .repeatForever()
                                .withMisfireHandlingInstructionNextWithRemainingCount())
                        .build());
    }
}
