package leaderboard.service.period;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.service.board.Boards;
import leaderboard.service.clock.ClockCheck;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.catalog.PeriodQueues;
import org.springframework.stereotype.Component;

/** Takes old steps out of the rolling windows that are due. Any number of instances may do so at once. */
@Component
public final class WindowSlider {
    private final Counter changed;
    private final Boards boards;
    private final PeriodQueues queues;
    private final PeriodEnds periods;
    private final JobFailureBackoff backoff;
    private final ClockCheck clocks;

    WindowSlider(
            Boards boards,
            PeriodQueues queues,
            PeriodEnds periods,
            JobFailureBackoff backoff,
            ClockCheck clocks,
            MeterRegistry meters) {
        this.boards = boards;
        this.queues = queues;
        this.periods = periods;
        this.backoff = backoff;
        this.clocks = clocks;
        changed = meters.counter("leaderboard.window.entries.slid");
    }

    public void slideDue() {
        long now = clocks.agreedNow();
        for (IndexedPeriod due : boards.retrying(_ -> queues.waiting(PeriodQueues.Step.SLIDE, now))) {
            backoff.attempt(
                    "slide",
                    due.toString(),
                    () -> periods.boardOf(due).ifPresent(board -> board.run(live -> slide(live, due, now))));
        }
    }

    private void slide(LiveBoard live, IndexedPeriod due, long now) {
        Period window = live.board().storedPeriod(due.period());
        if (window == null) {
            // The change that removed it was cut short.
            live.periods().dropRemovedWindows();
            return;
        }
        long entries = live.periods().slide(window, now);
        changed.increment((double) entries);
        if (entries > 0 && live.board().definition().of(Cadence.ROLLING).trims()) {
            // The leaders may have left, and those below the cut-off need their ranks.
            var _ = live.trimmer().trimIfFree(window::equals, false);
        }
    }
}
