package leaderboard.shard.player;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import leaderboard.core.board.Board;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** The profiles of one board's players, as JSON. */
public record Profiles(Redis redis, RequestBatchers batchers, Board board) {
    /** The profiles of those players who have one. */
    public Map<PlayerId, String> get(List<PlayerId> players) {
        return new Lookups(batchers, board).profiles(players);
    }

    public void put(PlayerId player, String json) {
        ProfileScript.run(redis, Shard.of(board, player), player, json);
    }

    public void delete(PlayerId player) {
        ForgetScript.run(redis, Shard.of(board, player), player, false);
    }

    /** Deletes all that names the player outside the periods, except a ban. */
    public void erase(PlayerId player) {
        ForgetScript.run(redis, Shard.of(board, player), player, true);
    }

    /**
     * Goes through all profiles, and deletes those that every such pass has found unused for the board's {@code keepProfiles}.
     *
     * @param unusedAmong picks the players who have no need of theirs
     */
    public void expire(Function<List<PlayerId>, Set<PlayerId>> unusedAmong, long now) {
        for (Shard shard : Shard.all(board)) {
            redis.commands().hashScanInSteps(shard.profiles(), "*", step -> {
                List<PlayerId> players =
                        step.keySet().stream().map(PlayerId::new).toList();
                ExpireProfilesScript.run(redis, shard, players, unusedAmong.apply(players), now);
            });
        }
    }
}
