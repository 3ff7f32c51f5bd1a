package leaderboard.shard.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/**
 * The index of one board's periods that are in Redis. A period enters it before its first write and leaves after its last
 * key has gone, so the jobs can read their work from it through {@link PeriodQueues}.
 */
public record PeriodIndex(Redis redis, Board board) {
    /** Enters periods, or moves them to the times that the board's definition now gives. A rolling window is due at once. */
    public void schedule(List<Period> periods) {
        redis.run(periods.stream()
                .map(period -> PeriodIndexScript.call(
                        board, period.name(), PeriodIndexScript.Action.DUE, period.isRolling() ? 0 : board.due(period)))
                .toList());
    }

    public void scheduleSlide(Period window, long time) {
        redis.run(PeriodIndexScript.call(board, window.name(), PeriodIndexScript.Action.DUE, time));
    }

    /** Records that the period is to be sealed whatever happens next. */
    public void beginSeal(Period period, long now) {
        redis.run(PeriodIndexScript.call(board, period.name(), PeriodIndexScript.Action.SEAL, now));
    }

    /** Moves an archived period from the index to the queue of those that are held. */
    public void hold(Period period, long until) {
        redis.run(PeriodIndexScript.call(board, period.name(), PeriodIndexScript.Action.HOLD, until));
    }

    /** The archived periods whose copy a shard still holds. */
    public List<Period> heldIn(Shard shard) {
        return board.storedPeriods(redis.commands().hashScan(shard.record(), "h:*").keySet().stream()
                .map(field -> field.substring(2))
                .toList());
    }

    public void remove(String period) {
        redis.run(PeriodIndexScript.call(board, period, PeriodIndexScript.Action.REMOVE, 0));
    }

    /** Removes a period that may open again, and so is refused when the board has changed. */
    public void forget(Period period) {
        redis.run(PeriodIndexScript.call(board, period.name(), PeriodIndexScript.Action.FORGET, 0));
    }

    public boolean isSealing(Period period) {
        return redis.commands()
                .sortedSetContains(
                        CatalogKeys.SEALED, PeriodQueues.member(board.name(), board.incarnation(), period.name()));
    }

    /** Some of them may be empty. */
    public List<Period> periods() {
        return board.storedPeriods(names());
    }

    /** Enters every period that one of the board's shards holds, after the index has been lost. */
    public void restore(long now) {
        new BanReviews(redis).scheduleBy(board.name(), 0);
        heldIn(new Shard(board, 0)).forEach(period -> hold(period, now));
        Map<String, Boolean> sealed = inShards();
        for (Period period : board.storedPeriods(sealed.keySet())) {
            if (sealed.getOrDefault(period.name(), false)) {
                beginSeal(period, now);
            } else {
                schedule(List.of(period));
            }
        }
    }

    /** The periods that the shards themselves hold. */
    public List<Period> inUse() {
        return board.storedPeriods(inShards().keySet());
    }

    /** Also those that the definition no longer has. */
    public List<String> names() {
        return PeriodNamesScript.run(redis, board);
    }

    /** The periods that the shards' records name, and whether any shard has sealed each. */
    Map<String, Boolean> inShards() {
        Map<String, Boolean> sealed = new HashMap<>();
        for (Shard shard : Shard.all(board)) {
            redis.commands()
                    .hashScan(shard.record(), "p:*")
                    .forEach((field, state) ->
                            sealed.merge(field.substring(2), !state.startsWith("o"), Boolean::logicalOr));
        }
        return sealed;
    }
}
