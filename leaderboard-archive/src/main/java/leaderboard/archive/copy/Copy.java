package leaderboard.archive.copy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import leaderboard.archive.sql.Checksum;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.Rewards;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.concurrent.InFlight;
import leaderboard.core.order.Entry;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes a period's entries to MySQL under one attempt's number and reads them back, on two connections. */
final class Copy implements AutoCloseable {
    private static final int CONNECTIONS = 2;

    /** Keeps a statement near 1 MB when every row has the most metadata. */
    private static final int ROWS_WITH_METADATA = 400;

    private static final int ROWS_PER_CHECK = 50_000;

    /** While the copy is throttled, each statement is to take MySQL only a few milliseconds. */
    private static final int ROWS_WHEN_THROTTLED = 400;

    private static final int CHECKED_WHEN_THROTTLED = 2500;

    private final StandingTable table;
    private final BackgroundThrottle throttle;
    private final Runnable rest;
    private final long attempt;
    private final GroupCopy groups;

    private final InFlight statements = new InFlight(CONNECTIONS);
    private long position;

    private @Nullable Entry previous;
    private long sum;
    private boolean hasMetadata;
    private final List<RowBlock.Standing> hiding = new ArrayList<>();
    private final Map<String, Long> winners = new LinkedHashMap<>();
    private long hidden;

    Copy(StandingTable table, BackgroundThrottle throttle, long attempt, GroupCopy groups) {
        this.table = table;
        this.throttle = throttle;
        rest = throttle.newRests();
        this.attempt = attempt;
        this.groups = groups;
    }

    /**
     * Takes entries with their competition ranks. Tells {@code progress} the number of rows so far after each chunk; it
     * stops the copy by throwing.
     */
    void write(Supplier<EntryStream.@Nullable Chunk> chunks, LongConsumer progress) {
        for (EntryStream.Chunk chunk = chunks.get(); chunk != null; chunk = chunks.get()) {
            hasMetadata |= !chunk.metadata().isEmpty();
            int size = throttle.isBusy()
                    ? ROWS_WHEN_THROTTLED
                    : hasMetadata || !chunk.groups().isEmpty() ? ROWS_WITH_METADATA : Integer.MAX_VALUE / 2;
            Chunks.of(number(chunk), size).forEach(this::insert);
            progress.accept(position);
        }
        insert(hiding);
        groups.write(
                statement -> {
                    start(statement);
                    progress.accept(position);
                },
                reward -> winners.merge(reward, 1L, Long::sum));
        statements.finish();
    }

    /** Keeps an entry out of sight, at a position below 0. Call it before {@link #write}. */
    void hide(WholeEntry entry) {
        hidden++;
        hiding.add(new RowBlock.Standing(-hidden, 0, entry.entry(), null, entry.metadata(), entry.groups()));
        if (hiding.size() == ROWS_WITH_METADATA) {
            insert(hiding);
            hiding.clear();
        }
    }

    private void insert(List<RowBlock.Standing> rows) {
        if (!rows.isEmpty()) {
            RowBlock block = new RowBlock(attempt, rows);
            sum += block.sum();
            start(() -> table.insert(block.sql()));
        }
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
            if (ranked.reward() != null) {
                winners.merge(ranked.reward(), 1L, Long::sum);
            }
            String metadata = hasMetadata ? chunk.metadata().get(entry.player()) : null;
            rows.add(new RowBlock.Standing(
                    position, ranked.rank(), entry, ranked.reward(), metadata, chunk.groupsOf(entry)));
            groups.add(chunk.summary(), rows.getLast());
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
        for (long checked = -hidden - 1; checked < position; ) {
            long first = checked + 1;
            long last = checked + (throttle.isBusy() ? CHECKED_WHEN_THROTTLED : ROWS_PER_CHECK);
            start(() -> {
                Checksum part = table.checksum(attempt, first, last);
                storedRows.addAndGet(part.count());
                storedSum.addAndGet(part.sum());
            });
            checked = last;
            progress.accept(position);
        }
        statements.finish();
        if (position != total || storedRows.get() != total + hidden || storedSum.get() != sum) {
            throw new IllegalStateException("The copy does not match: Redis counts " + total + " players, " + position
                    + " were written with checksum " + sum + ", and MySQL has " + storedRows + " with " + storedSum);
        }
    }

    /** As JSON, how many entries got each of the rewards. */
    String winners(Rewards rewards) {
        ObjectNode json = Json.object();
        rewards.list().forEach(reward -> json.put(reward.name(), winners.getOrDefault(reward.name(), 0L)));
        return json.toString();
    }

    boolean hasMetadata() {
        return hasMetadata;
    }

    private void start(Runnable statement) {
        if (!throttle.isBusy()) {
            var _ = statements.start(statement);
            return;
        }
        statement.run();
        rest.run();
    }

    /** Waits for what a failure left under way: a row that landed after the attempt was discarded would stay for ever. */
    @Override
    public void close() {
        try (groups) {
            statements.close();
        }
    }
}
