package leaderboard.service.period;

import java.util.List;
import java.util.Set;
import leaderboard.archive.event.EventLog;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.BoardVersions;
import leaderboard.service.board.Boards;
import leaderboard.service.clock.ClockCheck;
import leaderboard.shard.catalog.PeriodQueues;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Looks after the copies of archived periods that Redis still holds. If MySQL fails over to a replica that lacks one, it is
 * archived again; otherwise it is deleted when its time is up.
 */
@Component
public final class HeldPeriods {
    private static final Logger LOG = LoggerFactory.getLogger(HeldPeriods.class);

    private final Boards boards;
    private final BoardVersions versions;
    private final PeriodQueues queues;
    private final PeriodEnds ends;
    private final EventLog events;
    private final ClockCheck clocks;
    private final JobFailureBackoff backoff;

    HeldPeriods(
            Boards boards,
            BoardVersions versions,
            PeriodQueues queues,
            PeriodEnds ends,
            EventLog events,
            ClockCheck clocks,
            JobFailureBackoff backoff) {
        this.boards = boards;
        this.versions = versions;
        this.queues = queues;
        this.ends = ends;
        this.events = events;
        this.clocks = clocks;
        this.backoff = backoff;
    }

    public void review() {
        List<IndexedPeriod> held = boards.retrying(_ -> queues.held());
        if (held.isEmpty()) {
            return;
        }
        Set<IndexedPeriod> archived = events.archivedAmong(held);
        long now = clocks.agreedNow();
        for (IndexedPeriod period : held) {
            if (!archived.contains(period) || period.since() <= now) {
                backoff.attempt(
                        "release",
                        period.toString(),
                        () -> ends.boardOf(period).ifPresent(board -> {
                            if (archived.contains(period)) {
                                board.run(live -> live.periods().drop(PeriodEnds.periodOf(live, period), true));
                            } else {
                                archiveAgain(board, period, now);
                            }
                        }));
            }
        }
    }

    private void archiveAgain(BoardHandle board, IndexedPeriod period, long now) {
        // Instances have cached the archive that is gone, under the board's version.
        versions.raise(period.board());
        if (board.call(live -> live.periods().unhold(PeriodEnds.periodOf(live, period), now))) {
            LOG.warn("MySQL has lost the archive of {}, so it is archived again", period);
        } else {
            LOG.error("MySQL has lost the archive of {}, and a rebuild has dropped its copy in Redis", period);
            events.dataLost(board.started(), null, now);
        }
    }
}
