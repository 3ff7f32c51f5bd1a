package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.whole;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import leaderboard.bench.load.PacedClient;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Waits;
import leaderboard.bench.load.Watchers;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** Rolling windows and streams. */
record LiveSuite(Options options, Report report) implements Runnable {
    private static final int LEAVING = 100_000;
    private static final int STEPS = 60;
    private static final int REGULARS = 2_000;
    private static final int STREAMS = 2_000;
    private static final int CHANGES = 10;

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            if (options.wants("Submit")) {
                submissions(stack);
            }
            if (options.wants("A step leaves")) {
                leaving(stack, new RedisGauges(redis));
            }
            if (options.wants("Streams")) {
                streams(stack.board(options.shape(LEAVING)));
            }
        }
    }

    private void submissions(Stack stack) {
        var comparison = new Comparison(report, options.wrk(64, 2, 5));
        comparison.table("A rolling window of " + STEPS + " steps, beside all time");
        for (int players : List.of(options.players, REGULARS)) {
            Shape shape = options.shape(players);
            Board periods = stack.emptyBoard(shape);
            new Admin(periods).patch(Map.of("cadences", Map.of("daily", Map.of(), "weekly", Map.of())));
            Board window = withWindow(stack.emptyBoard(shape), Duration.ofHours(1), STEPS);
            for (int step = 0; players == REGULARS && step < STEPS; step++) {
                addEveryone(window, Instant.now().minus(Duration.ofHours(step)));
            }
            comparison.rows(
                    players == REGULARS ? "Submit, for players who have every step" : "Submit",
                    List.of("two more periods", "a window"),
                    List.of(periods.submit(), window.submit()),
                    Goal.atMost(1, 1));
        }
    }

    private void leaving(Stack stack, RedisGauges gauges) {
        Duration step = Duration.ofSeconds(20);
        Board created = withWindow(stack.emptyBoard(options.shape(LEAVING)), step, 2);
        Board board = new Board(
                created.target(), created.id(), new Shape(created.players(), options.shards, List.of("rolling")));
        var admin = new Admin(board);
        admin.patch(Map.of("cadences", Collections.singletonMap("alltime", null)));
        long empty = gauges.memory();
        Instant at = Instant.now();
        addEveryone(board, at);
        admin.awaitJournal();
        double bytes = (double) (gauges.memory() - empty) / LEAVING;
        Instant due = Instant.ofEpochSecond((at.getEpochSecond() / step.toSeconds() + 2) * step.toSeconds());
        Waits.sleep(Duration.between(Instant.now(), due));
        double seconds = Waits.time(() -> Waits.until(
                "the window is empty", () -> admin.page("limit=1").path("total").asLong() == 0));
        report.table(
                "A step of " + whole(LEAVING) + " players", "Operation | Bytes per player | Seconds | " + Goal.COLUMNS);
        report.row("A step leaves", bytes, decimal(seconds), Goal.atMost(5, 5).judge(seconds));
    }

    private void streams(Board board) {
        List<Double> delays = new ArrayList<>();
        try (var watchers =
                new Watchers(board.target(), board.periodPath() + "/entries/stream?limit=10&every=PT1S", STREAMS)) {
            Result writes = new PacedClient(board.submit(), options.rate).during(() -> {
                for (int change = 1; change <= CHANGES; change++) {
                    String leader = "leader-" + change;
                    board.target()
                            .client()
                            .post(board.path() + "/scores", Map.of("player", leader, "score", change * 1_000_000_000L))
                            .expect(200);
                    delays.add(watchers.secondsUntilAllSee('"' + leader + '"'));
                }
            });
            double worst = Collections.max(delays);
            report.table(
                    whole(STREAMS) + " streams with every=PT1S, and " + CHANGES + " changes of the leader",
                    "Operation | Writes/s | p50 ms | p99 ms | Longest until all see a change, seconds | "
                            + Goal.COLUMNS);
            report.row("Streams", writes, decimal(worst), Goal.atMost(1.5, 1.5).judge(worst));
        }
    }

    private static Board withWindow(Board board, Duration step, int steps) {
        Map<String, String> window =
                Map.of("name", "w", "length", step.multipliedBy(steps).toString(), "step", step.toString());
        new Admin(board).patch(Map.of("cadences", Map.of("rolling", Map.of("windows", List.of(window)))));
        return board;
    }

    private static void addEveryone(Board board, Instant at) {
        IntStream.range(0, board.players().count())
                .mapToObj(Players::id)
                .gather(Gatherers.windowFixed(Board.BATCH))
                .forEach(players -> board.addPoints(players.stream(), ",\"at\":\"" + at + "\""));
    }
}
