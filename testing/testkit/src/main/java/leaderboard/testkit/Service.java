package leaderboard.testkit;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A jar that serves HTTP on {@code SERVER_PORT}, run with the flags that the service ships with. */
public final class Service extends ServerProcess {
    private final Path jar;
    private final Map<String, String> environment;
    private final List<String> jvmFlags;

    private Service(Path jar, Map<String, String> environment, List<String> jvmFlags) {
        super("service", port(environment));
        this.jar = jar.toAbsolutePath();
        this.environment = Map.copyOf(environment);
        this.jvmFlags = jvmFlags;
    }

    /** Starts the jar, on a free port unless the environment names one, and waits until it is ready. */
    public static Service start(Path jar, Map<String, String> environment, String... jvmFlags) {
        Service service = launch(jar, environment, jvmFlags);
        service.awaitReady();
        return service;
    }

    /** Starts the jar without waiting; follow with {@link #awaitReady()} or {@link #awaitExit()}. */
    public static Service launch(Path jar, Map<String, String> environment, String... jvmFlags) {
        var service = new Service(jar, environment, List.of(jvmFlags));
        service.spawn();
        return service;
    }

    /** {@code http://host:port}. */
    public String url() {
        return "http://" + address();
    }

    /** A client that sends the environment's {@code LEADERBOARD_ADMIN_KEY}, if it has one. */
    public ApiClient client() {
        var client = ApiClient.of(url());
        String key = environment.get("LEADERBOARD_ADMIN_KEY");
        return key == null ? client : client.withKey(key);
    }

    @Override
    public boolean isReady() {
        try {
            return client().withTimeout(Duration.ofSeconds(5))
                            .get("/actuator/health/readiness")
                            .status()
                    == 200;
        } catch (UncheckedIOException down) {
            return false;
        }
    }

    @Override
    ProcessBuilder prepare() {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Project.root().resolve("jvm.options"),
                "-Djava.io.tmpdir=" + folder()));
        command.addAll(jvmFlags);
        command.addAll(List.of("-jar", jar.toString()));
        var builder = new ProcessBuilder(command);
        Map<String, String> variables = builder.environment();
        // A developer's own settings must not point a test at their servers.
        variables.keySet().removeIf(name -> name.matches("(LEADERBOARD|SPRING|SERVER)_.*"));
        variables.put("SERVER_ADDRESS", Ports.HOST);
        variables.put("SERVER_PORT", String.valueOf(port()));
        variables.putAll(environment);
        return builder;
    }

    private static int port(Map<String, String> environment) {
        String port = environment.get("SERVER_PORT");
        return port == null ? Ports.free() : Integer.parseInt(port);
    }
}
