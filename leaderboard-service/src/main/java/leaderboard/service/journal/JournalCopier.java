package leaderboard.service.journal;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.service.board.BoardHandle;
import leaderboard.shard.journal.JournalStreams;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Copies the journal to MySQL behind the replies: this instance's own records from memory, and from the streams those whose
 * instance died or never got the reply.
 */
@Component
final class JournalCopier implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalCopier.class);
    private static final Duration FLUSH_EVERY = Duration.ofMillis(100);
    private static final int FLUSHES_PER_BEAT = 5;

    /** An entry that is younger than this is left to its own instance. */
    private static final Duration DRAIN_AFTER = Duration.ofSeconds(2);

    private final JournalBuffer buffer;
    private final JournalStreams streams;
    private final StoredJournal stored;
    private final Instances instances;
    private final AutoShards autoShards;
    private final JobFailureBackoff backoff;
    private final Counter copied;
    private final ReentrantLock flushing = new ReentrantLock();
    private final Loop flusher;
    private final Loop drainer;
    private long flushes;

    JournalCopier(
            JournalBuffer buffer,
            JournalStreams streams,
            StoredJournal stored,
            Instances instances,
            AutoShards autoShards,
            JobFailureBackoff backoff,
            MeterRegistry meters) {
        this.buffer = buffer;
        this.streams = streams;
        this.stored = stored;
        this.instances = instances;
        this.autoShards = autoShards;
        this.backoff = backoff;
        copied = meters.counter("leaderboard.journal.records");
        instances.beat();
        flusher = new Loop("journal", FLUSH_EVERY, backoff, () -> flush(false));
        drainer = new Loop("drain", DRAIN_AFTER, backoff, () -> drainAll(DRAIN_AFTER));
    }

    /** Stores what this instance holds now, and tells the others so. */
    void flushAndVouch() {
        flush(true);
        flush(true);
    }

    /** Returns the board's position in Redis once MySQL has the whole shards' records up to there. */
    JournalPosition copyUpToNow(BoardHandle board) {
        return board.call(live -> {
            JournalPosition position = streams.position(live.board());
            streams.drain(live.board(), this::store);
            return position;
        });
    }

    /** Stores whatever is in the streams of a generation that is not yet in use. */
    void drain(Board board) {
        streams.drain(board, this::store);
    }

    synchronized void drainAll(Duration age) {
        long dropped = buffer.droppedBytes();
        streams.drain(dropped > 0 ? Duration.ZERO : age, this::store);
        buffer.drained(dropped);
    }

    private void flush(boolean beatNow) {
        flushing.lock();
        try {
            for (int left = buffer.size(); left > 0; ) {
                List<JournalEntry> entries = buffer.oldest();
                store(entries);
                buffer.remove(entries);
                left -= entries.size();
                // A Redis that has stopped answering must not hold up the copy.
                Thread.startVirtualThread(() -> deleteFromStreams(entries));
            }
            List<JournalRecord> latest = buffer.latestDropped();
            stored.append(latest);
            buffer.removeLatestDropped(latest);
            if (beatNow || ++flushes % FLUSHES_PER_BEAT == 0) {
                instances.beat();
            }
        } finally {
            flushing.unlock();
        }
    }

    private void store(List<JournalEntry> entries) {
        List<JournalRecord> records = new ArrayList<>();
        for (JournalEntry entry : entries) {
            List<JournalRecord> some = entry.records();
            autoShards.count(some.getFirst().origin().board(), some.size());
            records.addAll(some);
        }
        stored.append(records);
        copied.increment(records.size());
    }

    private void deleteFromStreams(List<JournalEntry> entries) {
        try {
            streams.delete(entries);
        } catch (Problem | Refusal e) {
            LOG.debug("The next drain will delete them", e);
        }
    }

    @Override
    public void close() {
        flusher.close();
        drainer.close();
        backoff.attempt("journal", "at shutdown", () -> {
            flush(false);
            if (buffer.droppedBytes() == 0) {
                instances.leave();
            }
        });
    }
}
