package leaderboard.shard.player;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.group.Memberships;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Changes players' groups without a score. Every call is safe to repeat. */
public record LiveMemberships(Redis redis, Board board) {
    /** Returns the player's groups afterwards. Their entries stay where they are until {@link #moveEntries}. */
    public Memberships join(PlayerId player, Memberships sent) {
        return JoinScript.run(redis, Shard.of(board, player), player, sent);
    }

    /** Seats those of the players who wait for a division, in the order given. */
    public void seat(Period period, int size, List<PlayerId> players, Function<PlayerId, String> tierOf) {
        redis.run(players.stream().collect(Collectors.groupingBy(player -> Shard.of(board, player))).entrySet().stream()
                .map(some -> SeatScript.call(some.getKey(), period, size, some.getValue(), tierOf))
                .toList());
    }

    /** Gives the player's groups to their entries in the periods that have not ended. */
    public void moveEntries(PlayerId player, long now) {
        FollowScript.run(
                redis,
                Shard.of(board, player),
                new Moderation(redis, board)
                        .periodsOf(player).stream()
                                .filter(period -> period.end() > now)
                                .toList(),
                player);
    }
}
