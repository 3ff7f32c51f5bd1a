package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import org.redisson.connection.MasterSlaveEntry;
import org.springframework.stereotype.Component;

/** Runs scripts on whichever masters hold their keys.  */
@Component
public final class Redis implements AutoCloseable {
    /** Small administrative calls go this many to a round trip. */
    private static final int CALLS_PER_PIPELINE = 128;

    private final Masters masters;
    private final boolean cluster;
    private final ServerGate gate = new ServerGate(this::serverIds);
    private final JournalHandover handover = new JournalHandover();

    public Redis(RedisSettings settings) {
        masters = new Masters(settings);
        try {
            RedisCheck.run(masters, settings.unchecked());
            cluster = masters.areCluster() || RedisCheck.isProxiedCluster(masters);
        } catch (RuntimeException e) {
            masters.close();
            throw e;
        }
    }

    /** On a cluster, one script can reach the keys of one shard only. That holds behind a proxy too. */
    public boolean isCluster() {
        return cluster;
    }

    public Reply run(Call call) {
        return run(List.of(call)).getFirst();
    }

    /** Runs calls in no particular order, each at most once, and throws the first failure. */
    public List<Reply> run(List<Call> calls) {
        List<Reply> replies = new ArrayList<>(calls.size());
        for (List<Call> chunk : Chunks.of(calls, CALLS_PER_PIPELINE)) {
            for (Reply reply : attempt(chunk, () -> {})) {
                RuntimeException failure = reply.failure();
                if (failure != null) {
                    throw failure;
                }
                replies.add(reply);
            }
        }
        return replies;
    }

    public Commands commands() {
        return new Commands(this);
    }

    /** The listener is given the journal entry of each confirmed change, before the change's caller hears of it. */
    public void onJournalEntry(Consumer<JournalEntry> listener) {
        handover.listen(listener);
    }

    public ServerGate gate() {
        return gate;
    }

    /** One id for each master, which changes when it restarts or is replaced. */
    public Set<String> serverIds() {
        return masters.all().stream()
                .map(master -> masters.ask(master, Pipeline::serverId))
                .collect(Collectors.toSet());
    }

    /** How many more bytes the fullest master can take; {@code Long.MAX_VALUE} where none has a limit. */
    public long freeMemory() {
        return masters.info("memory").stream()
                .filter(info -> info.number("maxmemory") > 0)
                .mapToLong(info -> info.number("maxmemory") - info.number("used_memory"))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    /** In microseconds, by the clock of the master that holds the key. */
    public long time(String key) {
        Reply time = masters.ask(masters.of(key).orElse(null), pipeline -> pipeline.ask("TIME"));
        return time.number(0) * Times.SECOND + time.number(1);
    }

    /**
     * Sends each call once, to all masters at the same time. A failure fails only its own reply.
     *
     * @param meanwhile runs between sending the calls and waiting for their replies
     */
    public List<Reply> attempt(List<Call> calls, Runnable meanwhile) {
        JoinedCalls joined = new JoinedCalls(calls, cluster);
        List<Call> runs = joined.runs();
        List<Reply> replies = send(runs, call -> masters.of(call.firstKey()), meanwhile);
        if (masters.areCluster()) {
            for (int i = 0; i < runs.size(); i++) {
                Optional<MasterSlaveEntry> importing = new SlotMoves(masters)
                        .follow(runs.get(i), replies.get(i).failure());
                if (importing.isPresent()) {
                    replies.set(
                            i,
                            send(List.of(runs.get(i).forImportingMaster()), _ -> importing, () -> {})
                                    .getFirst());
                }
            }
        }
        return joined.split(replies);
    }

    private List<Reply> send(
            List<Call> calls, Function<Call, Optional<MasterSlaveEntry>> masterOf, Runnable meanwhile) {
        Map<Optional<MasterSlaveEntry>, List<Integer>> byMaster = new HashMap<>();
        for (int i = 0; i < calls.size(); i++) {
            byMaster.computeIfAbsent(masterOf.apply(calls.get(i)), _ -> new ArrayList<>())
                    .add(i);
        }
        Reply[] replies = new Reply[calls.size()];
        Map<Pipeline, List<Integer>> sent = new HashMap<>();
        try {
            byMaster.forEach((master, indexes) -> {
                try {
                    Pipeline pipeline = open(master.orElse(null));
                    sent.put(pipeline, indexes);
                    pipeline.send(indexes.stream().map(calls::get).toList());
                } catch (Refusal | Problem unsent) {
                    indexes.forEach(i -> replies[i] = new Reply(unsent));
                }
            });
            meanwhile.run();
            sent.forEach((pipeline, indexes) -> {
                Iterator<Reply> received = pipeline.receive(handover).iterator();
                indexes.forEach(i -> replies[i] = received.next());
            });
        } finally {
            sent.keySet().forEach(Pipeline::release);
        }
        return Arrays.asList(replies);
    }

    private Pipeline open(@Nullable MasterSlaveEntry master) {
        Pipeline pipeline = masters.open(master);
        try {
            gate.pass(pipeline.serverId());
            return pipeline;
        } catch (RuntimeException e) {
            pipeline.release();
            throw e;
        }
    }

    Masters masters() {
        return masters;
    }

    /** Whether any master answers now. */
    public boolean answers() {
        return masters.all().stream().anyMatch(masters::answers);
    }

    /** Notices a master that has been demoted, which reads alone would not. */
    public void checkRoles() {
        masters.all().forEach(master -> {
            var _ = masters.answers(master);
        });
    }

    /** A value that is equal for the keys that one master holds. */
    public Object masterOf(String key) {
        return masters.of(key);
    }

    @Override
    public void close() {
        masters.close();
    }
}
