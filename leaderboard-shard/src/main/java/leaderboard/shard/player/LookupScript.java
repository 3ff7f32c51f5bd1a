package leaderboard.shard.player;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Batch;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/**
 * Reads players' fields from one of a shard's hashes. Concurrent lookups in the same hash share a run.
 *
 * @param period null for a hash that belongs to no period
 */
record LookupScript(Shard shard, String hash, @Nullable Period period)
        implements Batch.OfShard<PlayerId, Optional<String>> {
    private static final Script SCRIPT = Script.load("lookup");

    @Override
    public Plan<Optional<String>> plan(List<PlayerId> players) {
        Call call = SCRIPT.call(
                List.of(shard.record(), shard.tombstones(), hash),
                shard.board().version(),
                period == null ? "" : period.name(),
                period == null ? "" : period.span());
        players.forEach(player -> call.add(player.bytes()));
        return new Plan<>(
                List.of(call),
                replies -> IntStream.range(0, players.size())
                        .mapToObj(i -> Optional.ofNullable(replies.getFirst().bytesOrNull(i)))
                        .toList());
    }

    @Override
    public boolean writes() {
        return false;
    }
}
