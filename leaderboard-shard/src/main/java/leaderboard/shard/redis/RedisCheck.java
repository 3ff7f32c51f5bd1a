package leaderboard.shard.redis;

import java.util.List;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Refuses, at start-up, a Redis that cannot run the scripts or that would drop or forget acknowledged scores. */
final class RedisCheck {
    private static final Logger LOG = LoggerFactory.getLogger(RedisCheck.class);
    private static final String OVERRIDE = ", or accept the risk with LEADERBOARD_REDIS_UNCHECKED=true";

    private RedisCheck() {}

    static void run(Redis redis, boolean unchecked) {
        for (Reply reply : redis.askMasters("INFO")) {
            String info = reply.bytes(0);
            if (info.matches("(?s).*\\bredis_version:[0-6]\\..*")) {
                throw new Misconfiguration("LEADERBOARD_REDIS_URL must name Redis 7.0 or later, or Valkey");
            }
            if (info.contains("cluster_enabled:1") && !redis.isCluster()) {
                throw new Misconfiguration(
                        "This Redis is a cluster; start LEADERBOARD_REDIS_URL with redis-cluster://");
            }
        }
        if (unchecked) {
            return;
        }
        for (String policy : setting(redis, "maxmemory-policy")) {
            // The volatile policies evict only keys with a time to live, and no score has one.
            if (!policy.equals("noeviction") && !policy.startsWith("volatile-")) {
                throw new Misconfiguration("Redis may evict scores: its maxmemory-policy is " + policy
                        + ". Set it to noeviction" + OVERRIDE);
            }
        }
        if (setting(redis, "appendonly").contains("no")) {
            throw new Misconfiguration("Redis would forget scores in a crash: set appendonly yes" + OVERRIDE);
        }
        if (!setting(redis, "appendfsync").stream().allMatch("always"::equals)) {
            LOG.warn("Redis's appendfsync is not 'always': a power cut can lose the latest acknowledged scores");
        }
    }

    private static List<String> setting(Redis redis, String name) {
        try {
            return redis.askMasters("CONFIG", "GET", name).stream()
                    .map(reply -> reply.bytes(1))
                    .toList();
        } catch (Problem | IndexOutOfBoundsException e) {
            throw new Misconfiguration("Redis does not show its " + name + " (CONFIG GET). Make sure that it has"
                    + " noeviction and appendonly, then set LEADERBOARD_REDIS_UNCHECKED=true");
        }
    }
}
