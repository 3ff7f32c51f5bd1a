package leaderboard.service.board;

import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Checks that Redis can hold a second copy of a board, which a change of shards needs until it has switched over. */
@Component
public record RedisRoom(Redis redis) {
    /** A trimmed entry is ranked again in the copy, until the next trim. */
    private static final int BYTES_PER_RANK = 100;

    private static final double MARGIN = 1.2;

    public void require(LiveBoard live, int shards) {
        long bytes = live.periods()
                .sizes(_ -> true)
                .mapToLong(period ->
                        period.sum(shard -> shard.bytes() + BYTES_PER_RANK * (shard.players() - shard.ranked())))
                .sum();
        long needed = (long)
                (MARGIN * (double) bytes / Math.min(shards, redis.serverIds().size()));
        long free = redis.freeMemory();
        if (needed > free) {
            throw Problem.Code.BOARD_CONFLICT.because("shards: the board is copied to its new shards, which needs "
                    + Math.ceilDiv(needed, 1 << 20) + " MB in each Redis master, and one has " + Math.max(0, free >> 20)
                    + " MB free; raise maxmemory");
        }
    }

    /** Whether a master is about at its {@code maxmemory}. */
    public boolean isFull() {
        return redis.freeMemory() < 4 << 20;
    }
}
