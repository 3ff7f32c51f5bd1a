package leaderboard.shard.player;

import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Bans and removes one board's players in the periods that are not yet sealed. Every call is safe to repeat. */
public record Moderation(Redis redis, Board board) {
    /**
     * Begins a ban or its lifting, and returns the change to {@link #finish}. Until that has been done the player's
     * submissions are refused, and no period of their shard can be sealed.
     */
    public String begin(PlayerId player, boolean bans) {
        return BanScript.begin(redis, Shard.of(board, player), player, bans);
    }

    /** The player's writes stopped before the periods are listed here, so the list holds all of their entries. */
    public void finish(PlayerId player, String change) {
        Shard shard = Shard.of(board, player);
        MoveScript.carryOut(redis, shard, new PeriodIndex(redis, board).periods(), player, change);
        BanScript.end(redis, shard, player, change);
    }

    /** Completes the bans and liftings that a crash or a slow caller has left half done in a shard. */
    public void finishPending(Shard shard) {
        redis.commands()
                .hashScan(shard.pendingBans(), "*")
                .forEach((player, change) -> finish(new PlayerId(player), change));
    }

    /** Up to {@code limit} banned players in byte order, after the given id. */
    public List<PlayerId> bans(String after, int limit) {
        new ShardRecords(redis, board).requireCurrent(Shard.all(board));
        TreeSet<String> first = new TreeSet<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), Math.max(1, 4 * Cost.BUDGET / limit))) {
            first.addAll(
                    redis.commands().namesAfter(shards.stream().map(Shard::bans).toList(), after, limit));
            while (first.size() > limit) {
                first.pollLast();
            }
        }
        return first.stream().map(PlayerId::new).toList();
    }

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

    /** Returns whether one of the periods is sealed, and so keeps the player until it is archived. */
    public boolean removeFrom(List<Period> periods, PlayerId player) {
        return MoveScript.remove(redis, Shard.of(board, player), periods, player)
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
