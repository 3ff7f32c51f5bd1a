package leaderboard.shard.catalog;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import org.springframework.stereotype.Component;

/** Makes, updates and removes what a board's shards hold apart from entries. Every step is safe to repeat. */
@Component
public final class ShardRecords {
    private static final Script VERSION = Script.load("record_version");
    private static final Script OPEN = Script.load("open");
    private static final Script DROP = Script.load("drop");
    private static final Script HAS_LEFT = Script.load("has_left");
    private static final Script TIDY = Script.load("tidy");

    private final Redis redis;
    private final PeriodIndex index;

    public ShardRecords(Redis redis, PeriodIndex index) {
        this.redis = redis;
        this.index = index;
    }

    /** Makes the records that are missing. Only for a new board or an accepted loss: a missing one is the evidence. */
    public void create(Board board) {
        setVersion(board, true);
    }

    /** From now on the shards refuse callers that hold an older version. */
    public void announce(Board board) {
        setVersion(board, false);
    }

    /** Refused when the board has changed, for an answer that no other script has checked. */
    public void requireCurrent(Shard shard) {
        redis.run(Commands.read(shard, "EXISTS", shard.record()));
    }

    /** A number that changes when any of the board's periods comes to read as archived. */
    public long departures(Board board) {
        return redis
                .run(Shard.all(board).stream()
                        .map(shard -> Commands.read(shard, "HGET", shard.record(), "dropped"))
                        .toList())
                .stream()
                .mapToLong(reply -> reply.bytesOrNull(0) == null ? 0 : reply.number(0))
                .sum();
    }

    private void setVersion(Board board, boolean create) {
        redis.run(Shard.all(board).stream()
                .map(shard -> VERSION.call(List.of(shard.record(), shard.bans()), board.version(), create ? 1 : 0))
                .toList());
    }

    /** Lets the periods take scores. They open on every shard, so that any one shard can restore the index. */
    public void open(Board board, List<Period> periods) {
        index.schedule(board, periods);
        redis.run(periods.stream()
                .flatMap(period -> Shard.callAll(board, OPEN, period).stream())
                .toList());
    }

    /** Removes a sealed period, and leaves a mark that keeps it closed and tells whether it had entries. */
    public void drop(Board board, Period period, boolean hadEntries) {
        redis.run(Shard.callAll(board, DROP, period, hadEntries ? "g" : "v"));
        index.remove(board, period.name());
    }

    /** Whether the period has left the board's first shard, or that shard is lost and so says nothing. */
    public boolean hasLeft(Board board, Period period) {
        Shard first = new Shard(board, 0);
        return redis.run(HAS_LEFT.call(List.of(first.record(), first.marks()), period.span()))
                        .number(0)
                == 1;
    }

    /** Removes a period that holds nothing and leaves no mark, as if it had never been opened. */
    public void forget(Board board, Period period) {
        if (redis.run(Shard.callAll(board, DROP, period, "")).stream().allMatch(reply -> reply.number(0) == 1)) {
            index.forget(board, period);
        }
    }

    /** Frees the receipts and rate-limit counts that have run out. */
    public void tidy(Board board, long now) {
        long window = board.definition().dedupeWindow().toMillis();
        redis.run(Shard.all(board).stream()
                .map(shard -> TIDY.call(
                        List.of(shard.record(), shard.ids(), shard.oldIds(), shard.limits()),
                        board.version(),
                        now / 1000,
                        window))
                .toList());
    }

    /** Deletes every key of a board that has left the catalogue. The records go first, which stops all writes. */
    public void purge(Board board) {
        List<Shard> shards = Shard.all(board);
        // The records too, in case the index has been lost.
        Set<String> names = new HashSet<>(index.inShards(board).keySet());
        redis.run(shards.stream().map(shard -> Commands.unlink(shard.ownKeys())).toList());
        names.addAll(index.names(board));
        for (String name : names) {
            Period period = board.storedPeriod(name);
            if (period != null) {
                redis.run(shards.stream()
                        .map(shard -> Commands.unlink(shard.dataKeys(period)))
                        .toList());
            }
            index.remove(board, name);
        }
        redis.run(Commands.unlink(List.of(CatalogKeys.imports(board), CatalogKeys.trimLease(board))));
    }
}
