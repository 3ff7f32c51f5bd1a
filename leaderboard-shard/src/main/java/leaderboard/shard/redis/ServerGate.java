package leaderboard.shard.redis;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps calls away from a master that has started or been promoted, until its data has been compared with the journal.
 * Such a master may have gone back in time, and must neither show an old ranking nor build on it. Each new connection asks
 * which server it has reached.
 */
public final class ServerGate {
    private static final ScopedValue<Boolean> CHECKING = ScopedValue.newInstance();

    private final Set<String> admitted = ConcurrentHashMap.newKeySet();
    private final Set<String> waiting = ConcurrentHashMap.newKeySet();
    private final Supplier<Set<String>> masters;
    private volatile boolean enforced;

    ServerGate(Supplier<Set<String>> masters) {
        this.masters = masters;
    }

    /** Whether calls have been refused for a server that needs checking. */
    public boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    /**
     * Runs a check, whose own calls pass the gate, and then admits the servers that were known before it began. The gate is
     * open until this is first called.
     */
    public void admitAfter(Runnable check) {
        enforced = true;
        Set<String> checked = new HashSet<>(waiting);
        checked.addAll(masters.get());
        ScopedValue.where(CHECKING, true).run(check);
        admitted.addAll(checked);
        waiting.removeAll(admitted);
    }

    void pass(String server) {
        if (enforced && !CHECKING.isBound() && !admitted.contains(server)) {
            waiting.add(server);
            throw Failures.notSent(new IllegalStateException("A new master is being compared with the journal"));
        }
    }
}
