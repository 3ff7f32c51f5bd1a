package leaderboard.shard.redis;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** What is known of the masters' replication: whether a write must wait for a replica, and which servers have been demoted. */
final class Replicas {
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Set<String> replicated = ConcurrentHashMap.newKeySet();
    private final Map<String, Long> aloneSince = new ConcurrentHashMap<>();
    private final Set<String> demoted = ConcurrentHashMap.newKeySet();

    /**
     * Notes a server's state, and returns whether its writes need a replica. A master that has just lost its replicas may have
     * been replaced by one of them, and whatever it accepts from then on will be thrown away. Its writes therefore go on
     * needing a replica for a few seconds, by which time a new master would be known.
     */
    boolean note(String server, ServerInfo info) {
        if (!info.isMaster()) {
            demoted.add(server);
        } else if (info.hasReadyReplica()) {
            replicated.add(server);
            aloneSince.remove(server);
        } else if (info.hasReplica()) {
            replicated.remove(server);
        }
        return replicated.contains(server)
                && (info.hasReadyReplica()
                        || System.nanoTime() - aloneSince.computeIfAbsent(server, _ -> System.nanoTime())
                                < GRACE_NANOS);
    }

    /** Its connections stay open, and would show a ranking that falls behind. */
    boolean isDemoted(String server) {
        return demoted.contains(server);
    }
}
