package leaderboard.api.monitor;

import java.util.List;
import leaderboard.shard.catalog.Sizes;

/**
 * What some live periods take in Redis.
 *
 * @param skew the most that a period's largest shard holds, as a multiple of that period's mean
 * @param lost boards that could not be measured, because Redis has lost a shard
 */
record Footprint(
        long members, long bytes, long largestMembers, long largestBytes, double skew, long oversized, long lost) {

    static final Footprint EMPTY = new Footprint(0, 0, 0, 0, 1, 0, 0);
    static final Footprint LOST = new Footprint(0, 0, 0, 0, 1, 0, 1);

    /** Chance alone makes small periods uneven: one player on ten shards is a skew of 10. */
    private static final int MIN_MEAN_FOR_SKEW = 1000;

    static Footprint of(Sizes.PeriodSize period, MonitorSettings limits) {
        List<Sizes.ShardSize> shards = period.shards();
        long members = period.sum(Sizes.ShardSize::members);
        long largest = shards.stream().mapToLong(Sizes.ShardSize::members).max().orElse(0);
        double mean = (double) members / shards.size();
        return new Footprint(
                members,
                period.sum(Sizes.ShardSize::bytes),
                largest,
                shards.stream().mapToLong(Sizes.ShardSize::bytes).max().orElse(0),
                mean < MIN_MEAN_FOR_SKEW ? 1 : largest / mean,
                shards.stream()
                        .filter(shard -> shard.members() > limits.maxShardMembers()
                                || shard.bytes() > limits.maxShardSize().toBytes())
                        .count(),
                0);
    }

    Footprint plus(Footprint other) {
        return new Footprint(
                members + other.members,
                bytes + other.bytes,
                Math.max(largestMembers, other.largestMembers),
                Math.max(largestBytes, other.largestBytes),
                Math.max(skew, other.skew),
                oversized + other.oversized,
                lost + other.lost);
    }

    /** Matches the threshold of the alert on skew, whose reader needs the board's name from the log. */
    boolean isSkewed() {
        return skew > 1.5;
    }
}
