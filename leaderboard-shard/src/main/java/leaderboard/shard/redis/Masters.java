package leaderboard.shard.redis;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import org.redisson.Redisson;
import org.redisson.client.RedisException;
import org.redisson.config.Config;
import org.redisson.connection.ConnectionManager;
import org.redisson.connection.MasterSlaveEntry;
import org.redisson.misc.RedisURI;

/** The masters, which Redisson finds and keeps connections to, and the questions that are put to them directly. */
final class Masters implements AutoCloseable {
    private final Redisson client;
    private final ConnectionManager topology;
    private final Config config;
    private final Duration timeout;
    private final Replicas replicas = new Replicas();

    Masters(RedisSettings settings) {
        config = RedissonConfig.of(settings);
        try {
            client = (Redisson) Redisson.create(config);
        } catch (RedisException | IllegalArgumentException e) {
            throw new Misconfiguration("Cannot use Redis at LEADERBOARD_REDIS_URL " + settings, e);
        }
        topology = client.getCommandExecutor().getConnectionManager();
        timeout = settings.timeout();
    }

    boolean areCluster() {
        return config.isClusterConfig();
    }

    Collection<MasterSlaveEntry> all() {
        return topology.getEntrySet();
    }

    Optional<MasterSlaveEntry> of(String key) {
        return Optional.ofNullable(topology.getEntry(areCluster() ? topology.calcSlot(key) : 0));
    }

    /** Empty for a master that has no slot yet. */
    Optional<MasterSlaveEntry> at(RedisURI address) {
        return Optional.ofNullable(topology.getEntry(address));
    }

    /** The words with which {@code MIGRATE} signs in to another master. */
    List<String> credentials() {
        return config.getPassword() == null
                ? List.of()
                : List.of("AUTH2", Objects.requireNonNullElse(config.getUsername(), "default"), config.getPassword());
    }

    Pipeline open(@Nullable MasterSlaveEntry master) {
        return Pipeline.open(master, timeout, replicas);
    }

    /** Any failure is a problem. */
    <T> T ask(@Nullable MasterSlaveEntry master, Function<Pipeline, T> question) {
        try {
            Pipeline pipeline = open(master);
            try {
                return question.apply(pipeline);
            } finally {
                pipeline.release();
            }
        } catch (Refusal refusal) {
            throw refusal.toProblem();
        }
    }

    /** Runs a plain command that changes nothing, such as {@code SLOWLOG GET}, on every master. */
    List<Reply> askAll(String command, Object... parameters) {
        return all().stream()
                .map(master -> ask(master, pipeline -> pipeline.ask(command, parameters)))
                .toList();
    }

    List<ServerInfo> info(Object... sections) {
        return askAll("INFO", sections).stream()
                .map(reply -> new ServerInfo(reply.bytes(0)))
                .toList();
    }

    /** Whether the server answers, and is still a master. */
    boolean answers(MasterSlaveEntry master) {
        try {
            ask(master, Pipeline::checkRole);
            return true;
        } catch (Problem problem) {
            return false;
        }
    }

    @Override
    public void close() {
        client.shutdown(0, 2, TimeUnit.SECONDS);
    }
}
