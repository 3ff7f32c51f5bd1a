package leaderboard.archive.copy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.store.SealedPeriods;
import org.springframework.stereotype.Component;

/** Starts an archiver on each period that waits for one. */
@Component
public final class ArchiveSweep implements AutoCloseable {
    /** Enough that one huge period does not hold up the small ones, and few enough to fit a small heap. */
    private static final int ARCHIVERS = 3;

    private final SealedPeriods periods;
    private final Archiver archiver;
    private final JobFailureBackoff backoff;
    private final Semaphore archivers = new Semaphore(ARCHIVERS);
    private final Set<IndexedPeriod> underWay = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    ArchiveSweep(SealedPeriods periods, Archiver archiver, JobFailureBackoff backoff) {
        this.periods = periods;
        this.archiver = archiver;
        this.backoff = backoff;
    }

    /** Returns when the last period has got its archiver, which may still be at work. */
    public void run() {
        for (IndexedPeriod waiting : periods.waiting()) {
            if (!closed && underWay.add(waiting)) {
                archivers.acquireUninterruptibly();
                Thread.startVirtualThread(() -> {
                    try {
                        if (!closed) {
                            backoff.attempt(ArchiveJob.NAME, waiting.toString(), () -> archive(waiting));
                        }
                    } finally {
                        underWay.remove(waiting);
                        archivers.release();
                    }
                });
            }
        }
    }

    /** Archives one period on the caller's thread, and throws its failure. */
    public void archive(IndexedPeriod waiting) {
        periods.open(waiting).ifPresent(archiver::archive);
    }

    /** Returns when no archiver of this instance is at work. */
    public void awaitArchivers() {
        archivers.acquireUninterruptibly(ARCHIVERS);
        archivers.release(ARCHIVERS);
    }

    @Override
    public void close() {
        closed = true;
        archiver.stop();
        awaitArchivers();
    }
}
