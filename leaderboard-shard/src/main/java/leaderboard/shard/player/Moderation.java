package leaderboard.shard.player;

import java.util.List;
import java.util.function.Supplier;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Removes one board's players in the periods that are not yet sealed. Every call is safe to repeat. */
public record Moderation(Redis redis, Board board) {
    /** Returns false, and changes nothing, when the period is sealed. */
    public boolean remove(Period period, PlayerId player) {
        return MoveScript.remove(redis, Shard.of(board, player), List.of(period), player)
                .contains(MoveScript.Result.DONE);
    }

    /** The periods that may hold an entry of the player. Refused when the board has changed. */
    public List<Period> periodsOf(PlayerId player) {
        new ShardRecords(redis, board).requireCurrent(List.of(Shard.of(board, player)));
        return new PeriodIndex(redis, board).periods();
    }

    public void removeFrom(List<Period> periods, PlayerId player) {
        MoveScript.remove(redis, Shard.of(board, player), periods, player);
    }

    /** Removes the player everywhere. Returns whether a period is sealed, and so keeps them until it is archived. */
    public boolean erase(PlayerId player) {
        return MoveScript.erase(redis, Shard.of(board, player), periodsOf(player), player)
                .contains(MoveScript.Result.KEPT);
    }

    /** Gives the player's entries in the held copies of archived periods other ids, a new one for each. */
    public void eraseFromHeld(PlayerId player, Supplier<String> alias) {
        Shard shard = Shard.of(board, player);
        new PeriodIndex(redis, board)
                .heldIn(shard)
                .forEach(period -> EraseHeldScript.run(redis, shard, period, player, alias.get()));
    }
}
