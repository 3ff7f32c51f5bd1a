package leaderboard.shard.player;

import java.util.List;
import leaderboard.shard.board.Board;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.PlayerId;
import org.springframework.stereotype.Component;

/** Changes players' profiles; {@link Lookups} reads them. */
@Component
public final class Profiles {
    private static final Script PUT = Script.load("profile");

    private final Redis redis;

    public Profiles(Redis redis) {
        this.redis = redis;
    }

    public void put(Board board, PlayerId player, String json) {
        Shard shard = Shard.of(board, player);
        redis.run(PUT.call(
                List.of(shard.record(), shard.profiles()), board.version(), player.bytes(), Bytes.ofText(json)));
    }

    public void delete(Board board, PlayerId player) {
        Shard shard = Shard.of(board, player);
        redis.run(Commands.write(shard, "HDEL", shard.profiles(), player.bytes()));
    }
}
