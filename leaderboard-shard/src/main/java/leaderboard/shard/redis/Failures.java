package leaderboard.shard.redis;

import java.util.List;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import org.redisson.client.RedisBusyException;
import org.redisson.client.RedisClusterDownException;
import org.redisson.client.RedisLoadingException;
import org.redisson.client.RedisMasterDownException;
import org.redisson.client.RedisNoReplicasException;
import org.redisson.client.RedisNoScriptException;
import org.redisson.client.RedisOutOfMemoryException;
import org.redisson.client.RedisReadonlyException;
import org.redisson.client.RedisRedirectException;
import org.redisson.client.RedisTryAgainException;

/** Sorts failures by what they prove. Only an answer from Redis proves that a script did not run. */
final class Failures {
    private static final String GONE = "gone ";

    /** The errors with which Redis declines a command for the moment, without running it. */
    private static final List<Class<?>> TRANSIENT_ERRORS = List.of(
            RedisRedirectException.class,
            RedisTryAgainException.class,
            RedisLoadingException.class,
            RedisClusterDownException.class,
            RedisMasterDownException.class,
            RedisReadonlyException.class,
            RedisBusyException.class,
            RedisNoReplicasException.class,
            RedisNoScriptException.class);

    private Failures() {}

    /** The failure that a script's refusal stands for. */
    static RuntimeException ofWord(String word) {
        if (word.startsWith(GONE)) {
            return new PeriodGone(Long.parseLong(word.substring(GONE.length())));
        }
        if (word.startsWith("error ")) {
            return unknown("Redis failed during the change", new IllegalStateException(word));
        }
        return word.equals("lost")
                ? Problem.Code.DATA_LOST.because(
                        "Redis has lost part of this board. It is rebuilt from the journal if it has"
                                + " a snapshot; if not, restore Redis or POST to the board's accept-loss")
                : new Refusal(Labels.find(Refusal.Reason.class, word).orElseThrow());
    }

    /** Whether Redis lacks the command or forbids it, as managed services do with some. */
    static boolean isUnsupported(Throwable cause) {
        return String.valueOf(cause.getMessage()).matches("(?s)(NOPERM|ERR unknown command|ERR unsupported).*");
    }

    static Refusal notSent(Throwable cause) {
        return new Refusal(Refusal.Reason.BUSY, cause);
    }

    static RuntimeException afterSending(Call call, Throwable cause) {
        if (TRANSIENT_ERRORS.stream().anyMatch(type -> type.isInstance(cause))) {
            return notSent(cause);
        }
        if (cause instanceof RedisOutOfMemoryException) {
            return Problem.Code.UNAVAILABLE.because("Redis is full (maxmemory); nothing was applied", cause);
        }
        if (String.valueOf(cause.getMessage()).startsWith("MISCONF")) {
            return Problem.Code.UNAVAILABLE.because("Redis cannot write to its disk; nothing was applied", cause);
        }
        return call.writes()
                ? unknown("Redis did not confirm the change", cause)
                : Problem.Code.UNAVAILABLE.because("Redis did not answer; try again", cause);
    }

    static Problem unknown(String what, Throwable cause) {
        return Problem.Code.OUTCOME_UNKNOWN.because(
                what + ", so it may or may not be applied; send it again with the same id", cause);
    }
}
