package leaderboard.shard.batch;

import java.util.List;
import java.util.function.Function;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;

/** A kind of request that can share scripts with others. Requests share them when their batches are equal. */
public interface Batch<I, R> {

    /** The calls that serve these requests, and how their replies divide into one result for each, in order. */
    record Plan<R>(List<Call> calls, Function<List<Reply>, List<R>> results) {}

    Plan<R> plan(List<I> requests);

    /** The shards that the calls may go to. */
    List<Shard> shards();

    /** Writes wait for disks and replicas, so reads do not queue behind them. */
    boolean writes();

    /** A batch whose calls reach one shard. */
    interface OfShard<I, R> extends Batch<I, R> {
        Shard shard();

        @Override
        default List<Shard> shards() {
            return List.of(shard());
        }
    }
}
