package leaderboard.shard.write;

import java.time.Clock;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Starts the rounds in which submissions go to Redis. */
@Component
public final class ScoreWriter {
    private final RequestBatchers batchers;
    private final PeriodOpener opener;
    private final Clock clock;

    public ScoreWriter(Redis redis, RequestBatchers batchers, Clock clock) {
        this.batchers = batchers;
        this.opener = new PeriodOpener(redis);
        this.clock = clock;
    }

    public WriteRound newRound() {
        return new WriteRound(batchers, opener, clock, null);
    }

    /** For rows of an import, which are all for one shard. */
    WriteRound newRound(WriteScript.ImportPosition position) {
        return new WriteRound(batchers, opener, clock, position);
    }
}
