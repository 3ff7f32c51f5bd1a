package leaderboard.archive.copy;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import leaderboard.archive.sql.Checksum;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.order.Entry;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Strain;
import leaderboard.shard.value.Chunks;
import org.jspecify.annotations.Nullable;

/** Writes a period's entries to MySQL under one attempt's number and reads them back, on two connections. */
final class Copy implements AutoCloseable {
    private static final int CONNECTIONS = 2;

    /** Keeps a statement near 1 MB when every row has the most metadata. */
    private static final int ROWS_WITH_METADATA = 400;

    private static final int ROWS_PER_CHECK = 50_000;

    /** While the copy gives way, each statement is to take MySQL a few milliseconds. */
    private static final int ROWS_WHEN_RESTING = 200;

    private static final int CHECKED_WHEN_RESTING = 2500;
    private static final long MAX_REST_NANOS = 100_000_000;

    private final StandingTable table;
    private final Strain strain;
    private final long attempt;

    private final Deque<CompletableFuture<?>> inFlight = new ArrayDeque<>();
    private long position;

    private @Nullable Entry previous;
    private long sum;
    private boolean hasMetadata;

    Copy(StandingTable table, Strain strain, long attempt) {
        this.table = table;
        this.strain = strain;
        this.attempt = attempt;
    }

    /**
     * Takes entries with their competition ranks. Tells {@code progress} the number of rows so far after each chunk; it
     * stops the copy by throwing.
     */
    void write(EntryStream entries, LongConsumer progress) {
        for (EntryStream.Chunk chunk = entries.next(); chunk != null; chunk = entries.next()) {
            hasMetadata |= !chunk.metadata().isEmpty();
            int size = strain.rest() > 0 ? ROWS_WHEN_RESTING : hasMetadata ? ROWS_WITH_METADATA : Integer.MAX_VALUE / 2;
            for (List<RowBlock.Standing> rows : Chunks.of(number(chunk), size)) {
                RowBlock block = new RowBlock(attempt, rows);
                sum += block.sum();
                start(() -> table.insert(block.sql()));
            }
            progress.accept(position);
        }
        inFlight.forEach(Patience::await);
    }

    private List<RowBlock.Standing> number(EntryStream.Chunk chunk) {
        List<RowBlock.Standing> rows = new ArrayList<>(chunk.entries().size());
        for (Ranked ranked : chunk.entries()) {
            Entry entry = ranked.entry();
            position++;
            if (previous != null && previous.compareTo(entry) >= 0) {
                throw new IllegalStateException("The entries are out of order at position " + position);
            }

            previous = entry;
            String metadata = hasMetadata ? chunk.metadata().get(entry.player()) : null;
            rows.add(new RowBlock.Standing(position, ranked.rank(), entry, ranked.reward(), metadata));
        }
        return rows;
    }

    /**
     * Throws unless MySQL holds exactly what was written, and that is as many rows as the shards count. As in
     * {@link #write}, {@code progress} can stop it.
     */
    void verify(long total, LongConsumer progress) {
        AtomicLong storedRows = new AtomicLong();
        AtomicLong storedSum = new AtomicLong();
        for (long checked = 0; checked < position; ) {
            long first = checked + 1;
            long last = checked + (strain.rest() > 0 ? CHECKED_WHEN_RESTING : ROWS_PER_CHECK);
            start(() -> {
                Checksum part = table.checksum(attempt, first, last);
                storedRows.addAndGet(part.count());
                storedSum.addAndGet(part.sum());
            });
            checked = last;
            progress.accept(position);
        }
        inFlight.forEach(Patience::await);
        if (position != total || storedRows.get() != total || storedSum.get() != sum) {
            throw new IllegalStateException("The copy does not match: Redis counts " + total + " players, " + position
                    + " were written with checksum " + sum + ", and MySQL has " + storedRows + " with " + storedSum);
        }
    }

    boolean hasMetadata() {
        return hasMetadata;
    }

    private void start(Runnable statement) {
        double rest = strain.rest();
        if (rest > 0) {
            long began = System.nanoTime();
            statement.run();
            Patience.sleep(Duration.ofNanos(
                    Math.min(MAX_REST_NANOS, (long) (rest * (double) (System.nanoTime() - began)))));
            return;
        }
        if (inFlight.size() == CONNECTIONS) {
            Patience.await(inFlight.remove());
        }
        inFlight.add(CompletableFuture.runAsync(statement, Thread::startVirtualThread));
    }

    /** Waits for what a failure left under way: a row that landed after the attempt was discarded would stay for ever. */
    @Override
    public void close() {
        inFlight.forEach(statement -> statement.handle((_, _) -> true).join());
    }
}
