package leaderboard.archive.copy;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongFunction;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.sql.StandingTable;
import leaderboard.archive.sql.TaskTable;
import org.springframework.stereotype.Component;

/** Numbers the copies that are made under a board's lease. Until one is in use, the board's task row remembers to delete its rows. */
@Component
final class LeasedAttempts {
    private final StandingTable standings;
    private final TaskTable tasks;

    LeasedAttempts(StandingTable standings, TaskTable tasks) {
        this.standings = standings;
        this.tasks = tasks;
    }

    /** Runs work that writes rows under a new number, which it is given. They are deleted unless it calls {@link #keep}. */
    <T> T run(Lease lease, LongFunction<T> work) {
        discardUnkept(lease);
        long attempt = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        lease.commit(() -> tasks.setCopying(lease.board().incarnation(), attempt));
        try {
            return work.apply(attempt);
        } finally {
            discardUnkept(lease);
        }
    }

    /** For the transaction that puts the rows to use. */
    void keep(Lease lease) {
        tasks.setCopying(lease.board().incarnation(), null);
    }

    /** For a copy that has failed. The lease may have passed on, and its new holder cannot know of the rows that were written since. */
    void abandon(long attempt) {
        standings.discard(attempt);
    }

    private void discardUnkept(Lease lease) {
        Long attempt = lease.task().copying();
        if (attempt != null) {
            lease.commit(() -> {
                standings.discard(attempt);
                keep(lease);
            });
        }
    }
}
