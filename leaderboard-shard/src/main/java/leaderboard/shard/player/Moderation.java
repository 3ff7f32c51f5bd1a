package leaderboard.shard.player;

import java.util.List;
import java.util.TreeSet;
import java.util.UUID;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Chunks;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Bans and removes players in the periods that are not yet sealed. Every call is safe to repeat. */
@Component
public final class Moderation {
    private static final Script BAN = Script.load("ban");
    private static final Script MOVE = Script.load("move");
    private static final String REMOVE = "remove";

    private final Redis redis;
    private final Boards boards;
    private final PeriodIndex index;
    private final ShardRecords records;

    public Moderation(Redis redis, Boards boards, PeriodIndex index, ShardRecords records) {
        this.redis = redis;
        this.boards = boards;
        this.index = index;
        this.records = records;
    }

    public void ban(Board board, PlayerId player) {
        change(board, player, "b");
    }

    public void lift(Board board, PlayerId player) {
        change(board, player, "l");
    }

    private void change(Board board, PlayerId player, String kind) {
        Shard shard = Shard.of(board, player);
        String change = redis.run(step(shard, player, kind + UUID.randomUUID(), "begin"))
                .bytes(0);
        Problem.begun(() -> boards.runOnSame(board, latest -> finish(Shard.of(latest, player), player, change)));
    }

    /** Completes the bans and liftings that a crash or a slow caller has left half done in a shard. */
    public void finishPending(Shard shard) {
        Scans.fields(redis, shard.pendingBans(), "*")
                .forEach((player, change) -> finish(shard, new PlayerId(player), change));
    }

    /** The flag stops the player's writes before the periods are listed, so the list holds all of their entries. */
    private void finish(Shard shard, PlayerId player, String change) {
        move(shard, index.periods(shard.board()), player, change);
        redis.run(step(shard, player, change, "end"));
    }

    /** Up to {@code limit} banned players in byte order, after the given id. */
    public List<PlayerId> bans(Board board, String after, int limit) {
        TreeSet<String> first = new TreeSet<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), Math.max(1, 4 * Lanes.BUDGET / limit))) {
            List<Call> calls = shards.stream()
                    .map(shard ->
                            Commands.read(shard, "ZRANGEBYLEX", shard.bans(), "(" + after, "+", "LIMIT", 0, limit))
                    .toList();
            redis.run(calls).forEach(reply -> first.addAll(reply.list(0).all()));
            while (first.size() > limit) {
                first.pollLast();
            }
        }
        return first.stream().map(PlayerId::new).toList();
    }

    /** Returns false, and changes nothing, when the period is sealed. */
    public boolean remove(Board board, Period period, PlayerId player) {
        return move(Shard.of(board, player), List.of(period), player, REMOVE).contains("done");
    }

    /** Returns whether a sealed period, which cannot change until it is archived, still holds the player. */
    public boolean removeEverywhere(Board board, PlayerId player) {
        Shard shard = Shard.of(board, player);
        // The index is not checked against the board's version, and may be empty.
        records.requireCurrent(shard);
        List<Period> periods = index.periods(board);
        try {
            return move(shard, periods, player, REMOVE).contains("kept");
        } catch (Problem problem) {
            throw problem.midway();
        }
    }

    /** Removes what names the player outside the periods, except a ban. */
    public void forget(Board board, PlayerId player) {
        Shard shard = Shard.of(board, player);
        redis.run(List.of(
                Commands.write(shard, "HDEL", shard.profiles(), player.bytes()),
                Commands.write(shard, "HDEL", shard.limits(), "s" + player.bytes(), "r" + player.bytes())));
    }

    private List<String> move(Shard shard, List<Period> periods, PlayerId player, String change) {
        List<Call> calls = periods.stream()
                .map(period -> shard.call(MOVE, period, player.bytes(), change))
                .toList();
        return redis.run(calls).stream().map(reply -> reply.bytes(0)).toList();
    }

    private static Call step(Shard shard, PlayerId player, String change, String step) {
        return BAN.call(
                List.of(shard.record(), shard.bans(), shard.pendingBans()),
                shard.board().version(),
                player.bytes(),
                change,
                step);
    }
}
