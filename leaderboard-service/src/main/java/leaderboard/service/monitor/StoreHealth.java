package leaderboard.service.monitor;

import leaderboard.shard.redis.Redis;
import org.springframework.stereotype.Component;

/** Whether the service can serve live traffic. */
@Component
public final class StoreHealth {

    private final Redis redis;

    StoreHealth(Redis redis) {
        this.redis = redis;
    }

    /** One master that answers is enough: the boards on it can be served, and every instance sees the same cluster. */
    public boolean redisAnswers() {
        return redis.answers();
    }
}
