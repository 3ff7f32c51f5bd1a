package leaderboard.bench;

import static leaderboard.bench.Report.whole;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.PacedClient;
import leaderboard.bench.load.Request;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.Database;
import leaderboard.testkit.RedisServer;

/** Steady load on a board that keeps everything for minutes only, so that heap, Redis and MySQL must all level off within the run. */
record SoakSuite(Options options, Report report) implements Runnable {
    private static final int PLAYERS = 20_000;
    private static final int SAMPLES = 12;
    private static final double MEGABYTE = 1e6;

    private static final String DEFINITION = """
            {"lateWindow": "PT5S", "dedupeWindow": "PT2M", "keepSubmissions": "PT5M", "snapshotEvery": "PT5M",
             "cadences": {"minutely": {"keep": "PT5M"}, "rolling": {"windows": [{"name": "5m", "length": "PT5M", "step": "PT10S"}]}}}""";

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            stack.limitHeap(options.heap);
            Board board = stack.board(Shape.byDefault(Players.spread(PLAYERS)));
            board.target().client().patch(board.path(), DEFINITION).expect(200);
            Load mix = Load.mix(List.of(
                    board.submit("", board.players()::anyId, () -> ",\"id\":\"" + UUID.randomUUID() + "\""),
                    board.rank(),
                    new Load(board.target(), () -> Request.get(board.path() + "/periods/rolling/entries"), ""),
                    new Load(
                            board.target(),
                            () -> Request.get(board.path() + "/periods/minutely:previous/entries"),
                            "")));
            Duration between = Duration.ofSeconds(options.seconds(3600)).dividedBy(SAMPLES);
            report.table(
                    whole(options.rate) + " requests/s for " + whole(PLAYERS) + " players, in a heap of "
                            + options.heap,
                    "Minute | Requests/s | p50 ms | p99 ms | Live heap, MB | Redis, MB | MySQL's rows | Its files, MB");
            for (int sample = 1; sample <= SAMPLES; sample++) {
                Result result = new PacedClient(mix, options.rate).during(() -> Waits.sleep(between));
                report.row(
                        between.multipliedBy(sample).toMinutes(),
                        result,
                        (double) stack.liveHeap() / MEGABYTE,
                        (double) new RedisGauges(redis).memoryNow() / MEGABYTE,
                        rows(stack.database()),
                        fileBytes(stack.database()) / MEGABYTE);
            }
        }
    }

    private static long rows(Database database) {
        return database
                .sql(
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE'")
                .stream()
                .mapToLong(table -> Long.parseLong(database.sql("SELECT COUNT(*) FROM `" + table.getFirst() + "`")
                        .getFirst()
                        .getFirst()))
                .sum();
    }

    private static double fileBytes(Database database) {
        return Double.parseDouble(database.sql(
                        "SELECT SUM(file_size) FROM information_schema.innodb_tablespaces WHERE name LIKE CONCAT(DATABASE(), '/%')")
                .getFirst()
                .getFirst());
    }
}
