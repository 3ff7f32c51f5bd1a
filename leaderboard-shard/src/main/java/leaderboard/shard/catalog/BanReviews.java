package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** When each board's bans next need looking at, because one ends or a ban from a game may have been left unfinished. */
@Component
public record BanReviews(Redis redis) {
    public void scheduleBy(String board, long time) {
        redis.commands().sortedSetLower(CatalogKeys.BAN_REVIEWS, board, time);
    }

    public List<String> due(long now) {
        return redis.commands().sortedSetUpTo(CatalogKeys.BAN_REVIEWS, now, 0, Commands.STEP).stream()
                .map(Commands.Scored::member)
                .toList();
    }

    public void remove(String board) {
        redis.commands().sortedSetRemove(CatalogKeys.BAN_REVIEWS, board);
    }
}
