package leaderboard.service.journal;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import leaderboard.archive.journal.Instances;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.value.Problem;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/**
 * The journal entries of this instance's changes that MySQL does not have yet. Each is also in a stream in Redis, so either
 * may be lost. When MySQL stays away, memory keeps only each shard's latest record: if Redis is then lost too, the gap before
 * that record shows what is missing.
 */
@Component
public final class JournalBuffer {
    private static final long MAX_HELD =
            Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final long BULK_WAITS_ABOVE = 2 << 20;
    private static final long BYTES_PER_STEP = 1 << 20;
    private static final int BYTES_PER_ENTRY = 200;

    private final JournalSettings settings;
    private final Instances instances;
    private final Queue<Held> held = new ArrayDeque<>();
    private final Map<Origin, JournalRecord> latestDropped = new HashMap<>();
    private volatile long heldBytes;
    private volatile long droppedBytes;
    private long droppedSince;

    private record Held(JournalEntry entry, long since) {}

    JournalBuffer(JournalSettings settings, Instances instances, Redis redis, MeterRegistry meters) {
        this.settings = settings;
        this.instances = instances;
        redis.onJournalEntry(this::add);
        Gauge.builder("leaderboard.journal.backlog", this::bytes)
                .baseUnit("bytes")
                .description("Changes of this instance that MySQL does not have yet")
                .register(meters);
        Gauge.builder("leaderboard.journal.lag", () -> lag().toNanos() / 1e9)
                .baseUnit("seconds")
                .description("How long the oldest of them has waited")
                .register(meters);
    }

    /** Refuses new scores once the backlog is at its limit, before it fills Redis. */
    public void requireRoom() {
        if (bytes() > settings.maxBacklog().toBytes()) {
            throw Problem.Code.UNAVAILABLE.because("MySQL is not taking the journal, and the backlog has reached"
                    + " LEADERBOARD_JOURNAL_MAX_BACKLOG; try again when MySQL is back");
        }
    }

    /** The same for bulk work, which also waits for a MySQL that is working but behind. */
    public void awaitRoom() {
        while (heldBytes > BULK_WAITS_ABOVE && instances.isInTouch()) {
            Futures.sleep(Duration.ofMillis(5));
        }
        requireRoom();
    }

    /** How long the oldest change that MySQL lacks has waited. */
    public synchronized Duration lag() {
        Held oldest = held.peek();
        if (droppedBytes == 0 && oldest == null) {
            return Duration.ZERO;
        }
        return Duration.ofNanos(
                System.nanoTime() - (droppedBytes == 0 && oldest != null ? oldest.since : droppedSince));
    }

    private long bytes() {
        return heldBytes + droppedBytes;
    }

    private synchronized void add(JournalEntry entry) {
        if (heldBytes < MAX_HELD) {
            held.add(new Held(entry, System.nanoTime()));
            heldBytes = heldBytes + weight(entry);
            return;
        }
        if (droppedBytes == 0) {
            droppedSince = held.element().since;
        }
        droppedBytes = droppedBytes + weight(entry);
        JournalRecord last = entry.records().getLast();
        latestDropped.merge(last.origin(), last, (one, other) -> one.number() > other.number() ? one : other);
    }

    synchronized int size() {
        return held.size();
    }

    /** The oldest entries, about a statement's worth. They stay until they are {@linkplain #remove removed}. */
    synchronized List<JournalEntry> oldest() {
        List<JournalEntry> entries = new ArrayList<>();
        long bytes = 0;
        for (Iterator<Held> all = held.iterator(); all.hasNext() && bytes < BYTES_PER_STEP; ) {
            entries.add(all.next().entry);
            bytes += weight(entries.getLast());
        }
        return entries;
    }

    synchronized void remove(List<JournalEntry> oldest) {
        for (int i = 0; i < oldest.size(); i++) {
            heldBytes = heldBytes - weight(held.remove().entry);
        }
    }

    synchronized List<JournalRecord> latestDropped() {
        return List.copyOf(latestDropped.values());
    }

    synchronized void removeLatestDropped(List<JournalRecord> stored) {
        stored.forEach(record -> latestDropped.remove(record.origin(), record));
    }

    /** How much has been dropped from memory, and so has to be read from the streams. */
    long droppedBytes() {
        return droppedBytes;
    }

    synchronized void drained(long bytes) {
        droppedBytes = droppedBytes - bytes;
    }

    private static long weight(JournalEntry entry) {
        return (long) BYTES_PER_ENTRY + entry.bytes().length();
    }
}
