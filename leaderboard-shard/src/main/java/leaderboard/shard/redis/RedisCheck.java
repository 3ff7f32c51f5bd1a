package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Refuses, at start-up, a Redis that cannot run the scripts or that would drop scores, and warns of one that may forget them. */
final class RedisCheck {
    private static final Logger LOG = LoggerFactory.getLogger(RedisCheck.class);

    private RedisCheck() {}

    static void run(Masters masters, boolean unchecked) {
        for (ServerInfo info : masters.info()) {
            if (info.get("redis_version").matches("[0-6]\\..*")) {
                throw new Misconfiguration("LEADERBOARD_REDIS_URL must name Redis 7.0 or later, or Valkey");
            }
            if (info.number("cluster_enabled") == 1 && !masters.areCluster()) {
                throw new Misconfiguration(
                        "This Redis is a cluster; start LEADERBOARD_REDIS_URL with redis-cluster://");
            }
            checkEviction(info.get("maxmemory_policy"), unchecked);
            if (info.number("aof_enabled") == 0) {
                LOG.warn(
                        "Redis has no append-only file, so its boards must be rebuilt from MySQL whenever it restarts");
            }
        }
    }

    private static void checkEviction(String policy, boolean unchecked) {
        if (policy.isEmpty()) {
            LOG.warn("Redis does not show its maxmemory-policy; make sure that it is noeviction");
        } else if (policy.startsWith("allkeys-")) {
            // The volatile policies evict only keys with a time to live, and no score has one.
            String risk = "Redis may evict scores: its maxmemory-policy is " + policy + ". Set it to noeviction";
            if (!unchecked) {
                throw new Misconfiguration(risk + ", or accept the risk with LEADERBOARD_REDIS_UNCHECKED=true");
            }
            LOG.warn(risk);
        }
    }

    /** Whether what looks like one server refuses a script whose keys are in different slots. */
    static boolean isProxiedCluster(Masters masters) {
        List<Object> words = new ArrayList<>(List.of("return 1", 16));
        IntStream.range(0, 16).forEach(tag -> words.add("lb:{" + tag + "}:none"));
        try {
            masters.askAll("EVAL", words.toArray());
            return false;
        } catch (Problem refused) {
            if (!Misconfiguration.rootCause(refused).toLowerCase(Locale.ROOT).contains("slot")) {
                throw new Misconfiguration("The Redis at LEADERBOARD_REDIS_URL does not run scripts", refused);
            }
            return true;
        }
    }
}
