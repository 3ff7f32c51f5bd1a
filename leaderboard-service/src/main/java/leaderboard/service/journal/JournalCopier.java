package leaderboard.service.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.StoredJournal;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.Loop;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.PlayerId;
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
public final class JournalCopier implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalCopier.class);
    private static final Duration FLUSH_EVERY = Duration.ofMillis(200);
    private static final Duration BEAT_EVERY = Duration.ofMillis(350);

    /** An entry that is younger than this is left to its own instance. */
    private static final Duration DRAIN_AFTER = Duration.ofSeconds(2);

    private final JournalBuffer buffer;
    private final JournalStreams streams;
    private final StoredJournal stored;
    private final Instances instances;
    private final AutoShards autoShards;
    private final JobFailureBackoff backoff;
    private final SuspectedLoss suspected;
    private final Cache<Origin, Long> lastOwn = Caffeine.newBuilder()
            .maximumSize(20_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private final Counter copied;
    private final ReentrantLock flushing = new ReentrantLock();
    private final Loop flusher;
    private final Loop drainer;
    private long lastBeat = System.nanoTime();

    JournalCopier(
            JournalBuffer buffer,
            JournalStreams streams,
            StoredJournal stored,
            Instances instances,
            AutoShards autoShards,
            SuspectedLoss suspected,
            JobFailureBackoff backoff,
            MeterRegistry meters) {
        this.buffer = buffer;
        this.streams = streams;
        this.stored = stored;
        this.instances = instances;
        this.autoShards = autoShards;
        this.suspected = suspected;
        this.backoff = backoff;
        copied = meters.counter("leaderboard.journal.records");
        flusher = new Loop("journal", FLUSH_EVERY, backoff, () -> flush(false));
        drainer = new Loop("drain", DRAIN_AFTER, backoff, () -> drainAll(DRAIN_AFTER));
    }

    /** Stores what this instance holds now, and tells the others so. That takes two beats, since each vouches for the one before. */
    void flushAndVouch() {
        flush(true);
        flush(true);
    }

    /** Returns the board's position in Redis once MySQL has the whole shards' records up to there. */
    public JournalPosition copyUpToNow(BoardHandle board) {
        return board.call(live -> {
            JournalPosition position = streams.position(live.board());
            streams.drain(live.board(), this::store);
            return position;
        });
    }

    /** Returns once MySQL has all of the player's records so far. */
    public void copyUpToNow(Board board, PlayerId player) {
        streams.drain(board, player, this::store);
    }

    /** Returns once MySQL has every board's records so far. */
    public void copyAllUpToNow() {
        drainAll(Duration.ZERO);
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
                storeOwn(records(entries));
                buffer.remove(entries);
                left -= entries.size();
                // A Redis that has stopped answering must not hold up the copy.
                Thread.startVirtualThread(() -> deleteFromStreams(entries));
            }
            List<JournalRecord> latest = buffer.latestDropped();
            storeOwn(latest);
            buffer.removeLatestDropped(latest);
            if (beatNow || System.nanoTime() - lastBeat > BEAT_EVERY.toNanos()) {
                instances.beat();
                lastBeat = System.nanoTime();
            }
        } finally {
            flushing.unlock();
        }
    }

    /** The number of this instance's latest record in each shard that it has changed lately. */
    Map<Origin, Long> lastOwnNumbers() {
        return Map.copyOf(lastOwn.asMap());
    }

    private void storeOwn(List<JournalRecord> records) {
        if (records.isEmpty()) {
            return;
        }
        Map<Origin, Long> numbers = new HashMap<>();
        records.forEach(record -> numbers.merge(record.origin(), record.number(), Math::max));
        if (instances.wasAway()) {
            suspected.reportIfTooLate(records);
        }
        append(records);

        lastOwn.putAll(numbers);
    }

    private void store(List<JournalEntry> entries) {
        append(records(entries));
    }

    private void append(List<JournalRecord> records) {
        instances.commit(() -> stored.append(records));
        copied.increment(records.size());
        records.stream()
                .collect(Collectors.groupingBy(record -> record.origin().board(), Collectors.counting()))
                .forEach(autoShards::count);
    }

    private static List<JournalRecord> records(List<JournalEntry> entries) {
        return entries.stream().flatMap(entry -> entry.records().stream()).toList();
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
