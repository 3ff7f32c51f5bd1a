package leaderboard.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;

/**
 * One Redis and one MySQL for all tests of a JVM, each started on first use: in containers when a Docker engine
 * answers, as local processes otherwise. A test that breaks a server starts its own {@link RedisServer} or
 * {@link MySqlServer}.
 */
public final class Servers {
    private static @Nullable String redisUrl;
    private static @Nullable Database mysql;

    private Servers() {}

    /** The shared Redis, as {@code redis://:password@host:port}. It is never emptied. */
    public static synchronized String redisUrl() {
        if (redisUrl == null) {
            redisUrl = hasDocker() ? redisContainer() : RedisServer.start().url();
        }
        return redisUrl;
    }

    /** A new, empty schema on the shared MySQL. */
    public static synchronized Database newDatabase() {
        if (mysql == null) {
            mysql = hasDocker() ? mysqlContainer() : MySqlServer.start().newDatabase();
        }
        return mysql.newSchema();
    }

    private static boolean hasDocker() {
        return DockerClientFactory.instance().isDockerAvailable();
    }

    private static String redisContainer() {
        var command = new ArrayList<>(List.of("redis-server", "--requirepass", RedisServer.PASSWORD));
        command.addAll(RedisServer.DURABLE);
        GenericContainer<?> redis = new GenericContainer<>("redis:8");
        redis.withCommand(command.toArray(String[]::new)).withExposedPorts(6379);
        return "redis://:" + RedisServer.PASSWORD + "@" + start(redis, ".*Ready to accept connections.*");
    }

    private static Database mysqlContainer() {
        String password = UUID.randomUUID().toString();
        GenericContainer<?> container = new GenericContainer<>("mysql:8.4");
        container.withEnv("MYSQL_ROOT_PASSWORD", password).withExposedPorts(3306);
        container.withCommand("--skip-log-bin", "--performance-schema=OFF", "--max-connections=500");
        // The image first runs a temporary server, which reports port 0.
        return Database.server(start(container, ".*ready for connections.*port: 3306 .*"), false, "root", password);
    }

    /** Returns the container's address. Testcontainers removes it when the JVM exits. */
    private static String start(GenericContainer<?> container, String readyLine) {
        container.waitingFor(Wait.forLogMessage(readyLine, 1)).start();
        return container.getHost() + ":" + container.getFirstMappedPort();
    }
}
