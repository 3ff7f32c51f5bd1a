package leaderboard.service.monitor;

import java.util.Optional;
import leaderboard.service.clock.ClockCheck;
import leaderboard.service.journal.JournalBuffer;
import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Whether the service can serve live traffic. */
@Component
public final class StoreHealth {

    private final Redis redis;
    private final JournalBuffer journal;
    private final ClockCheck clocks;

    StoreHealth(Redis redis, JournalBuffer journal, ClockCheck clocks) {
        this.clocks = clocks;
        this.journal = journal;
        this.redis = redis;
    }

    /** One master that answers is enough: the boards on it can be served, and every instance sees the same cluster. */
    public boolean redisAnswers() {
        return redis.answers();
    }

    public Optional<String> clockFault() {
        return clocks.fault();
    }

    /** Whether this instance's changes are reaching MySQL. */
    public boolean journalKeepsUp() {
        return journal.lag().toSeconds() < 10;
    }
}
