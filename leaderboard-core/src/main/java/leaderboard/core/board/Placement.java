package leaderboard.core.board;

/**
 * Where a board's data stands in Redis. A rebuild writes the next generation of keys beside the current one, perhaps with
 * another number of shards, and then switches the board over.
 */
public record Placement(int generation, int shards) {
    public static final int MAX_SHARDS = 256;

    /** The shard of a {@linkplain leaderboard.core.value.PlayerId#routingHash routing hash}. The shards divide the hashes into equal ranges. */
    public int shardOf(long hash) {
        return (int) ((hash * shards) >>> 32);
    }
}
