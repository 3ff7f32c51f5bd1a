package leaderboard.shard.player;

import java.util.List;
import java.util.function.Function;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Seats entries in the divisions of a league. */
final class SeatScript {
    private static final Script SCRIPT = Script.load("seat");

    private SeatScript() {}

    /** The players are seated in the order given. */
    static Call call(Shard shard, Period period, int size, List<PlayerId> players, Function<PlayerId, String> tierOf) {
        Call call = shard.call(SCRIPT, period, size, shard.board().shards() + "." + shard.number());
        players.forEach(player -> call.add(player.bytes()).add(tierOf.apply(player)));
        return shard.journaled(call);
    }
}
