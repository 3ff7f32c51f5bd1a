package leaderboard.shard.write;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import leaderboard.core.journal.EntryState;
import leaderboard.core.journal.Sent;
import leaderboard.core.period.Period;
import leaderboard.core.period.WindowStep;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.period.StoredSteps;
import leaderboard.shard.player.LiveBans;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;

/** Redis's part in voiding the submissions of some players, who are all in one shard. */
public record Corrections(Redis redis, Shard shard) {
    /** Submissions to apply, in order, to one of a player's entries. */
    public record Replay(PlayerId player, EntryState start, List<Sent> submissions) {}

    /** What an entry is to become, if it still has the expected value. In a rolling window, {@code period} names its step. */
    public record Replacement(PlayerId player, String period, String expected, EntryState state) {}

    /** Holds the players' submissions back, and returns a token for {@link #replace}. */
    public String makeWait(List<PlayerId> players, Duration atMost) {
        return WaitScript.run(redis, shard, players, atMost);
    }

    public void endWait() {
        WaitScript.run(redis, shard, List.of(), Duration.ZERO);
    }

    /** For each replay, the state after each of its submissions. Nothing is stored. */
    public List<List<EntryState>> replay(List<Replay> replays) {
        List<Reply> replies = redis.run(
                replays.stream().map(replay -> ReplayScript.call(shard, replay)).toList());
        return IntStream.range(0, replays.size())
                .mapToObj(i -> ReplayScript.states(replays.get(i), replies.get(i)))
                .toList();
    }

    /** The metadata of each player's step in a rolling window, as {@link StoredSteps#metadata} gives it. */
    public List<String> stepMetadata(Period window, List<Map.Entry<PlayerId, WindowStep>> steps) {
        return new StoredSteps(redis, shard, window).metadata(steps);
    }

    /** Returns false when the period is sealed. Refused as superseded when an entry has changed since the wait began. */
    public boolean replace(Period period, String token, List<Replacement> replacements) {
        if (period.isRolling()) {
            CorrectWindowScript.run(redis, shard, period, token, replacements);
            return true;
        }
        try {
            return CorrectScript.run(redis, shard, period, token, replacements);
        } catch (Refusal refusal) {
            if (refusal.reason() == Refusal.Reason.PENDING) {
                LiveBans.finishPending(redis, shard);
            }
            throw refusal;
        }
    }
}
