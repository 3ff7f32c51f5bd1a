package leaderboard.archive.copy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import leaderboard.archive.sql.Checksum;
import leaderboard.archive.sql.StandingTable;
import leaderboard.shard.board.Rewards;
import leaderboard.shard.order.Entry;
import leaderboard.shard.ranking.EntryStream;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.redis.Patience;
import org.jspecify.annotations.Nullable;

/** Writes a period's entries to MySQL under one attempt's number, on two connections, and reads them back. */
final class Copy {
    private static final int CONNECTIONS = 2;
    private static final int MAX_STATEMENT_LENGTH = 1 << 20;
    private static final int ROWS_PER_CHECK = 100_000;

    private final StandingTable table;
    private final long attempt;
    private final List<Rewards.Band> rewards;
    private final Deque<CompletableFuture<?>> inFlight = new ArrayDeque<>();
    private long position;
    private long sharedRank;
    private @Nullable Entry previous;
    private long sum;
    private boolean hasMetadata;

    Copy(StandingTable table, long attempt, List<Rewards.Band> rewards) {
        this.table = table;
        this.attempt = attempt;
        this.rewards = rewards;
    }

    /** Tells {@code progress} the number of rows so far after each chunk; it stops the copy by throwing. */
    void write(EntryStream entries, LongConsumer progress) {
        try {
            for (EntryStream.Chunk chunk = entries.next(); chunk != null; chunk = entries.next()) {
                write(chunk);
                progress.accept(position);
            }
            inFlight.forEach(Patience::await);
        } finally {
            // A row that landed after the attempt was discarded would stay for ever.
            inFlight.forEach(insert -> insert.handle((_, _) -> true).join());
        }
    }

    private void write(EntryStream.Chunk chunk) {
        hasMetadata |= !chunk.metadata().isEmpty();
        RowBlock block = new RowBlock(attempt);
        for (Ranked ranked : chunk.entries()) {
            Entry entry = ranked.entry();
            position++;
            if (previous != null && previous.compareTo(entry) >= 0) {
                throw new IllegalStateException("The entries are out of order at position " + position);
            }
            sharedRank = previous != null && previous.tiesWith(entry) ? sharedRank : position;
            previous = entry;
            String metadata =
                    chunk.metadata().isEmpty() ? null : chunk.metadata().get(entry.player());
            block.add(position, sharedRank, entry, Rewards.at(rewards, position), metadata);
            if (block.length() > MAX_STATEMENT_LENGTH) {
                insert(block);
                block = new RowBlock(attempt);
            }
        }
        if (block.length() > 0) {
            insert(block);
        }
    }

    private void insert(RowBlock block) {
        if (inFlight.size() == CONNECTIONS) {
            Patience.await(inFlight.remove());
        }
        sum += block.checksum().sum();
        inFlight.add(CompletableFuture.runAsync(() -> table.insert(block.sql()), Thread::startVirtualThread));
    }

    /** Throws unless MySQL holds exactly what was written, and that is as many rows as the shards count. */
    void verify(long total) {
        List<Checksum> parts = LongStream.iterate(1, first -> first <= position, first -> first + ROWS_PER_CHECK)
                .mapToObj(first -> table.checksum(attempt, first, first + ROWS_PER_CHECK - 1))
                .toList();
        Checksum stored = new Checksum(
                parts.stream().mapToLong(Checksum::count).sum(),
                parts.stream().mapToLong(Checksum::sum).sum());
        if (position != total || !stored.equals(new Checksum(total, sum))) {
            throw new IllegalStateException("The copy does not match: Redis counts " + total + " players, " + position
                    + " were written with checksum " + sum + ", and MySQL has " + stored.count() + " with "
                    + stored.sum());
        }
    }

    boolean hasMetadata() {
        return hasMetadata;
    }
}
