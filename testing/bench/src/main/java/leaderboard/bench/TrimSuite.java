package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.whole;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import leaderboard.bench.Comparison.Case;
import leaderboard.bench.load.PacedClient;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** What trimming frees, and what it costs the readers of another board. */
record TrimSuite(Options options, Report report) implements Runnable {
    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            var gauges = new RedisGauges(redis);
            Board other = stack.board(options.shape(options.players));
            long without = gauges.memory();
            Board board = stack.board(options.shape(Math.ceilDiv(options.large, 2)));
            long before = gauges.memory() - without;

            var reader = new PacedClient(other.rank(), options.rate);
            Runnable pause = () -> Waits.sleep(Duration.ofSeconds(options.seconds(10)));
            reader.during(pause);
            String title = "Trimming " + whole(board.players().count()) + " players to " + whole(options.players);
            report.table(title + ": ranks on another board", "When | Requests/s | p50 ms | p99 ms");
            report.row("Quiet", reader.during(pause));
            List<Double> seconds = new ArrayList<>();
            long longest = gauges.longestCommand(() -> {
                Result result = reader.during(() -> seconds.add(new Admin(board).trimTo(options.players)));
                report.row("While trimming", result);
            });

            long after = gauges.memory() - without;
            report.table(
                    title, "Seconds | MB before | MB after | Freed (aim: about half) | Longest script, ms (aim: 10)");
            report.row(
                    decimal(seconds.getFirst()),
                    decimal(before / 1e6),
                    decimal(after / 1e6),
                    whole(100.0 * (before - after) / before) + "%",
                    longest == 0 ? "under 1" : Report.millis(longest));

            if (options.wants("Archiving")) {
                stack.limitHeap(options.heap);
                new Comparison(report, options.wrk(1))
                        .archive(
                                "Archiving in a heap of " + options.heap,
                                List.of(new Case("untrimmed", other), new Case("trimmed", board)));
            }
        }
    }
}
