package leaderboard.service.monitor;

import java.util.List;
import leaderboard.core.store.PeriodSize;
import leaderboard.core.store.ShardSize;

/**
 * What some live periods take in Redis.
 *
 * @param skew the most that a period's largest shard holds, as a multiple of that period's mean
 * @param lost boards that could not be measured, because Redis has lost a shard
 */
record Footprint(
        long players, long bytes, long largestPlayers, long largestBytes, double skew, long oversized, long lost) {

    static final Footprint EMPTY = new Footprint(0, 0, 0, 0, 1, 0, 0);
    static final Footprint LOST = new Footprint(0, 0, 0, 0, 1, 0, 1);

    /** Chance alone makes small periods uneven: one player on ten shards is a skew of 10. */
    private static final int MIN_MEAN_FOR_SKEW = 1000;

    static Footprint of(PeriodSize period, MonitorSettings limits) {
        List<ShardSize> shards = period.shards();
        long players = period.sum(ShardSize::players);
        long largest = shards.stream().mapToLong(ShardSize::players).max().orElse(0);
        double mean = (double) players / shards.size();
        return new Footprint(
                players,
                period.sum(ShardSize::bytes),
                largest,
                shards.stream().mapToLong(ShardSize::bytes).max().orElse(0),
                mean < MIN_MEAN_FOR_SKEW ? 1 : largest / mean,
                shards.stream()
                        .filter(shard -> shard.players() > limits.maxShardMembers()
                                || shard.bytes() > limits.maxShardSize().toBytes())
                        .count(),
                0);
    }

    Footprint plus(Footprint other) {
        return new Footprint(
                players + other.players,
                bytes + other.bytes,
                Math.max(largestPlayers, other.largestPlayers),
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
