package leaderboard.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A server in a child process, with a loopback port and a temporary folder that it keeps across restarts.
 * Closing it, or the JVM's exit, kills the process and removes the folder.
 */
public abstract sealed class ServerProcess implements AutoCloseable permits RedisServer, MySqlServer, Service {
    private static final Set<ServerProcess> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(ServerProcess::close)));
    }

    private final int port;
    private final Path folder;
    private volatile @Nullable Process process;

    ServerProcess(String name, int port) {
        this.port = port;
        this.folder = Unchecked.get(() -> Files.createTempDirectory("leaderboard-" + name + "-"));
        OPEN.add(this);
    }

    /** Prepares the folder for a start and returns the command. */
    abstract ProcessBuilder prepare();

    /** Whether the server answers now. */
    public abstract boolean isReady();

    public int port() {
        return port;
    }

    /** {@code host:port}. */
    public String address() {
        return Ports.HOST + ":" + port;
    }

    public long pid() {
        return process().pid();
    }

    public boolean isAlive() {
        Process current = process;
        return current != null && current.isAlive();
    }

    /** Where the output of every run goes. */
    public Path logFile() {
        return folder.resolve("output.log");
    }

    public String log() {
        return new String(Unchecked.get(() -> Files.readAllBytes(logFile())), UTF_8);
    }

    /** Kills the server if it runs, starts it on the same port and data, and waits until it is ready. */
    public void restart() {
        spawn();
        awaitReady();
    }

    /** Waits until the server answers. If it exits instead, the exception quotes its log. */
    public void awaitReady() {
        Poll.until("the server that logs to " + logFile() + " is ready", () -> {
            if (!isAlive()) {
                throw new IllegalStateException("The server exited with status " + awaitExit() + ":\n" + log());
            }
            return isReady();
        });
    }

    /** Waits for the process to end and returns its exit status. */
    public int awaitExit() {
        Poll.until("process " + pid() + " exits", () -> !isAlive());
        return process().exitValue();
    }

    /** SIGKILL; returns once the process is gone. */
    public void kill() {
        if (isAlive()) {
            process().destroyForcibly().onExit().join();
        }
    }

    /** SIGTERM; returns the exit status once the process is gone. */
    public int terminate() {
        process().destroy();
        return awaitExit();
    }

    /** SIGSTOP. */
    public void freeze() {
        signal("STOP");
    }

    /** SIGCONT. */
    public void thaw() {
        signal("CONT");
    }

    /** Kills the server and starts it again with no data. */
    public void wipe() {
        kill();
        Folders.delete(data());
        restart();
    }

    /** Restarts the server, and returns what later restarts it on the data that it has now. */
    public Runnable saveState() {
        Path saved = folder.resolve("saved-" + UUID.randomUUID());
        kill();
        Folders.copy(data(), saved);
        restart();
        return () -> {
            kill();
            Folders.delete(data());
            Folders.copy(saved, data());
            restart();
        };
    }

    @Override
    public synchronized void close() {
        kill();
        Folders.delete(folder);
        OPEN.remove(this);
    }

    Path folder() {
        return folder;
    }

    Path data() {
        return folder.resolve("data");
    }

    synchronized void spawn() {
        kill();
        process = Unchecked.get(() -> prepare()
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(logFile().toFile()))
                .start());
    }

    private void signal(String name) {
        // The shell's built-in, since slim systems have no kill program.
        Programs.run(List.of("sh", "-c", "kill -" + name + " " + pid()));
    }

    private Process process() {
        return Objects.requireNonNull(process, "The server was never started");
    }
}
