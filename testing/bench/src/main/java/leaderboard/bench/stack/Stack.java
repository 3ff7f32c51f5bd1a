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
import leaderboard.testkit.Project;
import leaderboard.testkit.Service;

/** The service and a MySQL of its own, set up as {@code ./dev up} does, on a Redis that the caller owns. */
public final class Stack implements AutoCloseable {
    // MariaDB and MySQL name the size of the redo log differently; each ignores the other's option.
    private final MySqlServer mysql = MySqlServer.start(
            "--innodb-buffer-pool-size=1G", "--loose-innodb-redo-log-capacity=1G", "--loose-innodb-log-file-size=1G");
    private final Database database = mysql.newDatabase();
    private final Target target = new Target(Ports.free(), UUID.randomUUID().toString());
    private final Map<String, String> environment = new HashMap<>(database.environment());
    private final Path jar;
    private final List<String> jvmFlags;
    private Service service;
    private int boards;

    public Stack(String redisUrl, List<String> jvmFlags) {
        this(Project.jar(), redisUrl, jvmFlags);
    }

    public Stack(Path jar, String redisUrl, List<String> jvmFlags) {
        this.jar = jar;
        this.jvmFlags = jvmFlags;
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
