package leaderboard.core.store;

/**
 * One shard of a live period.
 *
 * @param players ranked or not
 * @param ranked the size of the sorted set
 * @param bytes Redis's own estimate, from a sample
 * @param trimmed the shard has a cut-off
 * @param hidesZeros some trimmed entries score zero, and only a scan finds those
 */
public record ShardSize(
        int shard,
        long players,
        long ranked,
        long banned,
        long withMetadata,
        long bytes,
        boolean trimmed,
        boolean hidesZeros) {}
