package leaderboard.shard.redis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import org.redisson.Redisson;
import org.redisson.client.RedisException;
import org.redisson.config.Config;
import org.redisson.connection.ConnectionManager;
import org.redisson.connection.MasterSlaveEntry;
import org.springframework.stereotype.Component;

/** Runs scripts on whichever masters hold their keys. Redisson finds the masters and keeps the connections. */
@Component
public final class Redis implements AutoCloseable {
    /** Small administrative calls go this many to a round trip. */
    private static final int CALLS_PER_PIPELINE = 128;

    private final Redisson client;
    private final ConnectionManager topology;
    private final Duration timeout;
    private final boolean cluster;
    private final Replicas replicas = new Replicas();
    private final ServerGate gate = new ServerGate(this::serverIds);
    private final JournalHandover handover = new JournalHandover();

    public Redis(RedisSettings settings) {
        Config config = RedissonConfig.of(settings);
        try {
            client = (Redisson) Redisson.create(config);
        } catch (RedisException | IllegalArgumentException e) {
            throw new Misconfiguration("Cannot use Redis at LEADERBOARD_REDIS_URL " + settings, e);
        }
        topology = client.getCommandExecutor().getConnectionManager();
        timeout = settings.timeout();
        cluster = config.isClusterConfig();
        try {
            RedisCheck.run(this, settings.unchecked());
            topology.getEntrySet().forEach(this::noteRole);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** On a cluster, one script can reach the keys of one shard only. */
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
        return topology.getEntrySet().stream()
                .map(master -> on(master, Pipeline::serverId))
                .collect(Collectors.toSet());
    }

    /** How many more bytes the fullest master can take; {@code Long.MAX_VALUE} where none has a limit. */
    public long freeMemory() {
        return askMasters("INFO", "memory").stream()
                .map(info -> info.bytes(0))
                .filter(info -> number(info, "maxmemory") > 0)
                .mapToLong(info -> number(info, "maxmemory") - number(info, "used_memory"))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private static long number(String info, String name) {
        return info.lines()
                .filter(line -> line.startsWith(name + ":"))
                .mapToLong(line -> Long.parseLong(line.substring(name.length() + 1)))
                .sum();
    }

    /**
     * Sends each call once, to all masters at the same time. A failure fails only its own reply.
     *
     * @param meanwhile runs between sending the calls and waiting for their replies
     */
    public List<Reply> attempt(List<Call> calls, Runnable meanwhile) {
        JoinedCalls joined = new JoinedCalls(calls, cluster);
        return joined.split(send(joined.runs(), meanwhile));
    }

    private List<Reply> send(List<Call> calls, Runnable meanwhile) {
        Map<Optional<MasterSlaveEntry>, List<Integer>> byMaster = new HashMap<>();
        for (int i = 0; i < calls.size(); i++) {
            byMaster.computeIfAbsent(master(calls.get(i).firstKey()), _ -> new ArrayList<>())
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
                Iterator<Reply> received = pipeline.receive(replicas, handover).iterator();
                indexes.forEach(i -> replies[i] = received.next());
            });
        } finally {
            sent.keySet().forEach(Pipeline::release);
        }
        return Arrays.asList(replies);
    }

    private Pipeline open(@Nullable MasterSlaveEntry master) {
        Pipeline pipeline = Pipeline.open(master, timeout);
        try {
            gate.pass(pipeline.serverId());
            return pipeline;
        } catch (RuntimeException e) {
            pipeline.release();
            throw e;
        }
    }

    /** Runs a plain command that changes nothing, such as {@code SLOWLOG GET}, on every master. */
    List<Reply> askMasters(String command, Object... parameters) {
        return topology.getEntrySet().stream()
                .map(master -> ask(master, command, parameters))
                .toList();
    }

    /** Whether any master answers now. */
    public boolean answers() {
        return topology.getEntrySet().stream().anyMatch(this::noteRole);
    }

    /** Learns whether a master has replicas before the first write goes to it. Returns whether it answered. */
    private boolean noteRole(MasterSlaveEntry master) {
        try {
            Reply role = ask(master, "ROLE");
            replicas.needed(
                    master.getClient(),
                    role.bytes(0).equals("master") && role.list(2).size() > 0);
            return true;
        } catch (Problem problem) {
            return false;
        }
    }

    private Reply ask(MasterSlaveEntry master, String command, Object... parameters) {
        return on(master, pipeline -> pipeline.ask(command, parameters));
    }

    private <T> T on(MasterSlaveEntry master, Function<Pipeline, T> question) {
        try {
            Pipeline pipeline = Pipeline.open(master, timeout);
            try {
                return question.apply(pipeline);
            } finally {
                pipeline.release();
            }
        } catch (Refusal refusal) {
            throw refusal.toProblem();
        }
    }

    /** A value that is equal for the keys that one master holds. */
    public Object masterOf(String key) {
        return master(key);
    }

    private Optional<MasterSlaveEntry> master(String key) {
        return Optional.ofNullable(topology.getEntry(cluster ? topology.calcSlot(key) : 0));
    }

    @Override
    public void close() {
        client.shutdown(0, 2, TimeUnit.SECONDS);
    }
}
