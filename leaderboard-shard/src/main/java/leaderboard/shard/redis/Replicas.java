package leaderboard.shard.redis;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Decides whether a master's writes must wait for a replica. A master that has just lost its replicas may
 * have been replaced by one of them, and whatever it accepts from then on will be thrown away. Its writes therefore go on
 * needing a replica for a few seconds, by which time a new master would be known.
 */
final class Replicas {
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Set<Object> replicated = ConcurrentHashMap.newKeySet();
    private final Map<Object, Long> aloneSince = new ConcurrentHashMap<>();

    boolean needed(Object master, boolean connected) {
        if (connected) {
            replicated.add(master);
            aloneSince.remove(master);
            return true;
        }
        return replicated.contains(master)
                && System.nanoTime() - aloneSince.computeIfAbsent(master, _ -> System.nanoTime()) < GRACE_NANOS;
    }
}
