package leaderboard.core.store;

import java.util.List;
import java.util.function.ToLongFunction;
import leaderboard.core.period.Period;

/** A live period, shard by shard. */
public record PeriodSize(Period period, List<ShardSize> shards) {
    public long sum(ToLongFunction<ShardSize> measure) {
        return shards.stream().mapToLong(measure).sum();
    }

    /** A banned player's entry counts, because lifting the ban brings it back. */
    public boolean holdsEntries() {
        return sum(ShardSize::players) + sum(ShardSize::banned) > 0;
    }
}
