package leaderboard.bench.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import leaderboard.bench.baseline.BaselineApplication;
import leaderboard.bench.baseline.PlainLayout;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Request;
import leaderboard.bench.load.Target;
import leaderboard.testkit.Project;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Service;

/** The baseline's process, with the service's JVM flags, on a Redis that the caller owns. */
public final class Baseline implements AutoCloseable {
    private final RedisServer redis;

    private final Service process;
    private final Target target;
    private int boards;

    public Baseline(RedisServer redis) {
        this.redis = redis;

        process = Service.start(
                Project.root().resolve("testing/bench/target/leaderboard-bench.jar"),
                Map.of(
                        "BASELINE_ADDRESS", redis.address(),
                        "BASELINE_PASSWORD", redis.password()),
                "-Dloader.main=" + BaselineApplication.class.getName());
        target = new Target(process.port(), "unchecked");
    }

    public Load emptyEndpoint() {
        return new Load(target, () -> Request.get("/empty"), "{}");
    }

    /** A new board with all of its players, written straight to Redis. */
    public Board board(Shape shape) {
        var board = new Board(target, "board-" + ++boards, shape);
        target.client().put(board.path(), shape.definition()).expect(200);
        byte[] now = String.valueOf(System.currentTimeMillis()).getBytes(UTF_8);
        Players players = shape.players();
        var layout = new PlainLayout(shape.shards());
        for (String period : shape.cadences()) {
            BulkEntries.write(redis, players.count(), number -> {
                String player = Players.id(number);
                int shard = layout.shardOf(player);
                byte[] id = player.getBytes(UTF_8);
                return new BulkEntries.Entry(
                        new BulkEntries.Keys(
                                layout.scores(board.id(), period, shard), layout.joined(board.id(), period, shard)),
                        players.score(number),
                        id,
                        id,
                        now);
            });
        }
        return board;
    }

    @Override
    public void close() {
        process.close();
    }
}
