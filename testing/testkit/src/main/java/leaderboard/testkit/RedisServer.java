package leaderboard.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A local Redis or Valkey with a password, {@code appendfsync always} and {@code noeviction}. */
public final class RedisServer extends ServerProcess {
    /** One for the JVM, so that any of its servers can replicate any other. */
    static final String PASSWORD = UUID.randomUUID().toString();

    static final List<String> DURABLE =
            List.of("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction", "--save", "");

    private final List<String> arguments;
    private @Nullable Certificate certificate;

    private RedisServer(List<String> arguments) {
        super("redis", Ports.free());
        this.arguments = arguments;
    }

    /** Starts a server. The arguments override the defaults: {@code start("--maxmemory", "8mb")}. */
    public static RedisServer start(String... arguments) {
        return start(false, null, List.of(), List.of(arguments));
    }

    /** Starts a server that speaks only TLS; clients trust {@link #caFile()}. */
    public static RedisServer startTls(String... arguments) {
        return start(true, null, List.of(), List.of(arguments));
    }

    /** Starts a server with these lines in its configuration file, sharing the certificate of a peer if given. */
    static RedisServer start(boolean tls, @Nullable RedisServer peer, List<String> lines, List<String> arguments) {
        var server = new RedisServer(arguments);
        if (tls) {
            server.certificate = peer == null ? Certificate.generate(server.folder()) : peer.certificate;
        }
        var configuration = new ArrayList<>(server.connectionSettings());
        configuration.addAll(lines);
        Unchecked.run(() -> Files.write(server.folder().resolve("redis.conf"), configuration));
        server.restart();
        return server;
    }

    /** The value for {@code LEADERBOARD_REDIS_URL}. */
    public String url() {
        return url("", List.of(this));
    }

    public String password() {
        return PASSWORD;
    }

    /** The value for {@code LEADERBOARD_REDIS_CA_FILE}. */
    public Path caFile() {
        return Objects.requireNonNull(certificate, "This server was started without TLS")
                .file();
    }

    /** Runs a command and returns the reply as text, one line per element. An error reply is an exception. */
    public String command(String... command) {
        return cli(List.of("-e", "-h", Ports.HOST, "-p", String.valueOf(port())), List.of(command));
    }

    /** Runs a file of commands, one on each line, quoted as for {@code redis-cli}. */
    public void commands(Path file) {
        Programs.run(
                cli(List.of("-h", Ports.HOST, "-p", String.valueOf(port()))).redirectInput(file.toFile()));
    }

    public boolean isMaster() {
        return command("ROLE").startsWith("master");
    }

    /** Whether this is a replica that has finished its first sync and is connected to its master. */
    public boolean isSyncedReplica() {
        return command("INFO", "replication").contains("master_link_status:up");
    }

    @Override
    public boolean isReady() {
        try {
            return command("PING").equals("PONG");
        } catch (IllegalStateException downOrLoading) {
            return false;
        }
    }

    String url(String topology, List<RedisServer> servers) {
        List<String> addresses = servers.stream().map(RedisServer::address).toList();
        return (certificate == null ? "redis" : "rediss") + topology + "://:" + PASSWORD + "@"
                + String.join(",", addresses);
    }

    String cli(List<String> options, List<String> operands) {
        return Programs.run(
                cli(Stream.concat(options.stream(), operands.stream()).toList()));
    }

    private ProcessBuilder cli(List<String> arguments) {
        var command =
                new ArrayList<>(List.of(Programs.find("redis-cli", "valkey-cli").toString()));
        if (certificate != null) {
            command.addAll(List.of("--tls", "--cacert", caFile().toString()));
        }
        command.addAll(arguments);
        var builder = new ProcessBuilder(command);
        builder.environment().put("REDISCLI_AUTH", PASSWORD);
        return builder;
    }

    @Override
    ProcessBuilder prepare() {
        Unchecked.run(() -> Files.createDirectories(data()));
        var command = new ArrayList<>(
                List.of(Programs.find("redis-server", "valkey-server").toString(), "redis.conf"));
        command.addAll(DURABLE);
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    private List<String> connectionSettings() {
        var lines = new ArrayList<>(List.of(
                "bind " + Ports.HOST,
                "dir data",
                "requirepass " + PASSWORD,
                "masterauth " + PASSWORD,
                "repl-diskless-sync-delay 0"));
        if (certificate == null) {
            lines.add("port " + port());
        } else {
            lines.addAll(List.of(
                    "port 0",
                    "tls-port " + port(),
                    "tls-cert-file \"" + certificate.file() + "\"",
                    "tls-key-file \"" + certificate.key() + "\"",
                    "tls-ca-cert-file \"" + certificate.file() + "\"",
                    "tls-auth-clients no",
                    "tls-replication yes",
                    "tls-cluster yes"));
        }
        return lines;
    }
}
