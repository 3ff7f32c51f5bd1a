package leaderboard.service.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import leaderboard.archive.copy.ArchiveSchedule;
import leaderboard.archive.journal.JournalExpiry;
import leaderboard.core.board.Games;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.JobSettings;
import leaderboard.service.access.Audit;
import leaderboard.service.board.BoardAdmin;
import leaderboard.service.board.Reconciler;
import leaderboard.service.clock.ClockCheck;
import leaderboard.service.correction.Voider;
import leaderboard.service.group.Seating;
import leaderboard.service.journal.AutoShards;
import leaderboard.service.journal.JournalJobs;
import leaderboard.service.period.HeldPeriods;
import leaderboard.service.period.PeriodEnds;
import leaderboard.service.period.WindowSlider;
import leaderboard.service.player.Bans;
import leaderboard.shard.redis.Redis;
import org.quartz.JobBuilder;
import org.quartz.JobDataMap;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Schedules the sweeps, apart from the archiver's, which its own module runs. */
@Configuration(proxyBeanMethods = false)
class JobConfiguration {

    /** The boards of 1.0.0 are in a game that nothing has created. */
    @Bean
    ApplicationRunner createDefaultGame(BoardAdmin admin, JobFailureBackoff backoff) {
        return _ -> backoff.attemptAnyway("default-game", () -> admin.createGame(Games.DEFAULT));
    }

    @Bean
    ApplicationRunner scheduleSweeps(
            Scheduler scheduler,
            JobSettings settings,
            PeriodEnds periods,
            MaintenanceJobs maintenance,
            Reconciler reconciler,
            JournalJobs journal,
            JournalExpiry journalExpiry,
            AutoShards autoShards,
            HeldPeriods held,
            WindowSlider windows,
            Voider voider,
            Seating seating,
            Bans bans,
            Audit audit,
            Redis redis,
            ClockCheck clocks,
            List<Sweep> monitors,
            JobFailureBackoff backoff) {
        List<Sweep> sweeps = new ArrayList<>();
        sweeps.add(new Sweep("roles", Duration.ofSeconds(1), redis::checkRoles));
        // Each instance knows only its own traffic, so this runs on all of them.
        sweeps.add(new Sweep("auto-shards", settings.sweepEvery().multipliedBy(5), autoShards::reviewActive));
        if (settings.enabled()) {
            Collections.addAll(
                    sweeps,
                    new Sweep("seal", settings.sweepEvery(), periods::sealDue),
                    new Sweep("slide", settings.sweepEvery().dividedBy(4), windows::slideDue),
                    new Sweep("release", settings.sweepEvery(), held::review),
                    new Sweep("void", settings.sweepEvery().multipliedBy(2), voider::finishAbandoned),
                    new Sweep("seat", settings.sweepEvery(), seating::sweep),
                    new Sweep("bans", settings.sweepEvery(), bans::review),
                    new Sweep("audit", settings.sweepEvery().multipliedBy(2), audit::storeWaiting),
                    new Sweep("expire", settings.sweepEvery().multipliedBy(2), maintenance::expire),
                    new Sweep("repair", settings.sweepEvery().multipliedBy(5), maintenance::repair),
                    new Sweep("reconcile", settings.sweepEvery(), reconciler::afterRestart),
                    new Sweep("recover", settings.sweepEvery(), journal::recoverLost),
                    new Sweep("snapshot", settings.sweepEvery(), journal::maintainDue),
                    new Sweep("expire-journal", Duration.ofMinutes(1), () -> journalExpiry.run(clocks.agreedNow())),
                    new Sweep("trim", settings.trimEvery(), maintenance::trim),
                    new Sweep("tidy", Duration.ofMinutes(1), maintenance::tidy));
        }
        return _ -> {
            for (Sweep monitor : monitors) {
                schedule(scheduler, monitor, () -> backoff.attempt(monitor.name(), "", monitor.work()));
            }
            for (Sweep sweep : sweeps) {
                schedule(scheduler, sweep, () -> {
                    if (clocks.fault().isEmpty()) {
                        backoff.attempt(sweep.name(), "", sweep.work());
                    }
                });
            }
        };
    }

    private static void schedule(Scheduler scheduler, Sweep sweep, Runnable work) throws SchedulerException {
        scheduler.scheduleJob(
                JobBuilder.newJob(SweepJob.class)
                        .withIdentity(sweep.name())
                        .usingJobData(new JobDataMap(Map.of(SweepJob.WORK, work)))
                        .build(),
                ArchiveSchedule.every(sweep.every()));
    }
}
