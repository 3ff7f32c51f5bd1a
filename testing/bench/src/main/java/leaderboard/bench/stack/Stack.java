package leaderboard.bench.stack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import leaderboard.bench.load.Target;
import leaderboard.bench.load.Waits;
import leaderboard.testkit.Database;
import leaderboard.testkit.MySqlServer;
import leaderboard.testkit.Ports;
import leaderboard.testkit.Programs;
import leaderboard.testkit.Project;
import leaderboard.testkit.Service;

/** The service and a MySQL of its own, set up as {@code ./dev up} does, on a Redis that the caller owns. */
public final class Stack implements AutoCloseable {
    /** With {@code defaultMySql}, MySQL keeps its binary log and its small redo log. */
    public record Settings(List<String> jvmFlags, boolean defaultMySql) {}

    private final MySqlServer mysql;
    private final Database database;
    private final Target target = new Target(Ports.free(), UUID.randomUUID().toString());
    private final Map<String, String> environment;
    private final Path jar;
    private final List<String> jvmFlags;
    private Service service;
    private int boards;

    public Stack(String redisUrl, Settings settings) {
        this(Project.jar(), redisUrl, settings);
    }

    public Stack(Path jar, String redisUrl, Settings settings) {
        this.jar = jar;
        jvmFlags = settings.jvmFlags;
        // MariaDB and MySQL name the size of the redo log differently; each ignores the other's option.
        mysql = settings.defaultMySql
                ? MySqlServer.start("--innodb-buffer-pool-size=1G", "--log-bin=binlog")
                : MySqlServer.start(
                        "--innodb-buffer-pool-size=1G",
                        "--loose-innodb-redo-log-capacity=1G",
                        "--loose-innodb-log-file-size=1G");
        database = mysql.newDatabase();
        environment = new HashMap<>(database.environment());
        environment.put("SERVER_PORT", String.valueOf(target.port()));
        environment.put("LEADERBOARD_ADMIN_KEY", target.key());
        environment.put("LEADERBOARD_REDIS_URL", redisUrl);
        service = start(environment, jvmFlags);
    }

    public Board emptyBoard(Shape shape) {
        var board = new Board(target, "board-" + ++boards, shape);
        target.client().put(board.path(), shape.definition()).expect(201);
        return board;
    }

    /** A new board with all of its players. */
    public Board board(Shape shape) {
        System.err.println("Importing " + shape.players().count() + " players into " + shape.cadences());
        Board board = emptyBoard(shape);
        new Admin(board).importPlayers();
        return board;
    }

    /** Restarts the service with a limit such as {@code 256m}, which ends it if it is exceeded. */
    public void limitHeap(String size) {
        stop();
        var flags = new ArrayList<>(jvmFlags);
        flags.add("-Xmx" + size);
        service = start(environment, flags);
        Waits.untilQuiet();
    }

    public Database database() {
        return database;
    }

    /** The bytes that a full collection leaves, from the last line of a histogram. */
    public long liveHeap() {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = Programs.run(new ProcessBuilder(jcmd, Long.toString(service.pid()), "GC.class_histogram"))
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }

    public long servicePid() {
        return service.pid();
    }

    @Override
    public void close() {
        stop();
        mysql.close();
    }

    private Service start(Map<String, String> environment, List<String> flags) {
        Service started = Service.start(jar, environment, flags.toArray(String[]::new));
        System.err.println("The service is process " + started.pid() + " and logs to " + started.logFile());
        return started;
    }

    /** SIGTERM lets a profiler write its file. The log goes with the process, so its complaints are shown first. */
    private void stop() {
        service.terminate();
        service.log()
                .lines()
                .filter(line -> line.matches(".*(WARN|ERROR|Exception|OutOfMemoryError).*"))
                .limit(20)
                .forEach(System.err::println);
        service.close();
    }
}
