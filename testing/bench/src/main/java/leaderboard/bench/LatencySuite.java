package leaderboard.bench;

import static leaderboard.bench.Report.whole;

import java.time.Duration;
import java.util.List;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.PacedClient;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** Latency at half of the peak rate, counted from when each request was due. */
record LatencySuite(Options options, Report report) implements Runnable {
    private static final String REWRITE = "During BGREWRITEAOF";
    private static final String ARCHIVING = "While archiving a month";
    private static final String SNAPSHOT = "During a snapshot";
    private static final String RESHARD = "During a change of shards";

    private static final Goal P99_MILLIS = Goal.atMost(10, 10);

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Board board =
                    stack.board(Shape.byDefault(Players.spread(options.players)).withFourPeriods());
            Load mix = Load.mix(List.of(board.submit(), board.rank(), board.top()));
            // One load alone would be timed before the JIT compiler had finished, and half of that is too easy a rate.
            var _ = options.wrk(8).measure(mix);
            Result peak = options.wrk(8).compare(List.of(mix)).apply(mix);
            report.table(
                    "Equal shares of submissions to four periods, ranks and top 100, " + whole(options.players)
                            + " players",
                    "When | Requests/s | p50 ms | p99 ms | Seconds | " + Goal.COLUMNS);
            report.row("Peak, in a closed loop", peak, "", Goal.NONE.judge(0));
            if (peak.isFailed()) {
                return;
            }
            var client = new PacedClient(mix, peak.perSecond() / 2);
            Runnable pause = () -> Waits.sleep(Duration.ofSeconds(options.seconds(10)));
            client.during(pause);
            if (options.wants("Quiet")) {
                measure("Quiet", client, pause, P99_MILLIS);
            }
            if (options.wants(REWRITE)) {
                measure(REWRITE, client, new RedisGauges(redis)::rewriteLog, Goal.NONE);
            }
            if (options.wants(SNAPSHOT)) {
                measure(SNAPSHOT, client, new Admin(board)::snapshot, P99_MILLIS);
            }
            if (options.wants(ARCHIVING)) {
                whileArchiving(client, stack, pause);
            }
            if (options.wants(RESHARD)) {
                measure(RESHARD, client, () -> new Admin(board).reshard(2), P99_MILLIS);
            }
        }
    }

    private void whileArchiving(PacedClient client, Stack stack, Runnable pause) {
        Shape month = Shape.byDefault(Players.spread(options.players)).monthly();
        double idle = new Admin(stack.board(month)).archive();
        var admin = new Admin(stack.board(month));
        admin.awaitJournal();
        // Traffic does not begin with the seal.
        client.during(pause);
        double cost = measure(ARCHIVING, client, admin::archive, P99_MILLIS) / idle;
        report.row(
                "Its time, against " + Report.decimal(idle) + " s when idle",
                "",
                "",
                "",
                Report.times(cost),
                Goal.atMost(3, 3).judge(cost));
    }

    /** Returns the seconds that it took. */
    private double measure(String name, PacedClient client, Runnable activity, Goal goal) {
        Waits.untilQuiet();
        long start = System.nanoTime();
        Result result = client.during(activity);
        double seconds = (System.nanoTime() - start) / 1e9;
        report.row(name, result, Report.decimal(seconds), goal.judge(result.p99Micros() / 1000.0));
        return seconds;
    }
}
