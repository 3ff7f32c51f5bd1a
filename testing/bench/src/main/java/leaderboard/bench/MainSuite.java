package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.times;
import static leaderboard.bench.Report.whole;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.PacedClient;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.BareInserts;
import leaderboard.bench.stack.Baseline;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** The service beside the plain baseline, each on its own Redis with the same players. */
record MainSuite(Options options, Report report) implements Runnable {
    private static final String MEMORY = "Redis memory per player and period";
    private static final String ARCHIVING = "Archiving, seal to published";

    /** One request of {@code ours} does the work of {@code weight} requests of {@code theirs}. */
    private record Row(String name, Load ours, int weight, String against, Load theirs, Goal goal) {
        Row(Operation operation, Board board, String against, Load theirs, Goal goal) {
            this(operation.name(), operation.on(board), 1, against, theirs, goal);
        }
    }

    @Override
    public void run() {
        Shape shape = options.shape(options.players);
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.jvmFlags)) {
            var gauges = new RedisGauges(redis);
            long empty = gauges.memory();
            Board board = stack.board(shape);
            double bytes = (double) (gauges.memory() - empty) / options.players;
            try (var plainRedis = RedisServer.start();
                    var baseline = new Baseline(plainRedis, options.shards)) {
                List<Row> rows = new ArrayList<>();
                if (options.wants(Operation.SUBMIT_FOUR.name())) {
                    Shape four = shape.withFourPeriods();
                    Load theirs = baseline.board(four).submit();
                    rows.add(new Row(Operation.SUBMIT_FOUR, stack.board(four), "baseline", theirs, Goal.atLeast(3, 4)));
                }
                rows.addAll(onePeriod(board, baseline.board(shape), baseline.emptyEndpoint()));
                compare(rows.stream().filter(row -> options.wants(row.name())).toList());
            }
            if (options.wants(MEMORY)) {
                report.table("Memory, with 14-byte ids", "Figure | Bytes | " + Goal.COLUMNS);
                report.row(MEMORY, bytes, Goal.atMost(185, 145).judge(bytes));
            }
            if (options.wants(ARCHIVING)) {
                archive(stack, board);
            }
        }
    }

    private List<Row> onePeriod(Board board, Board plain, Load empty) {
        Load submit = board.submit();
        Load plainRank = plain.rank();
        Load plainTop = plain.top();
        Load rank = board.rank();
        return List.of(
                new Row(Operation.SUBMIT.name(), submit, 1, "baseline", plain.submit(), Goal.NONE),
                new Row(Operation.RANK.name(), rank, 1, "baseline", plainRank, Goal.atLeast(1.5, 2)),
                new Row(Operation.TOP, board, "baseline", plainTop, Goal.atLeast(8, 12)),
                new Row(
                        "Top 100 under " + whole(options.rate) + " writes/s",
                        topUnderWrites(board),
                        1,
                        "baseline",
                        topUnderWrites(plain),
                        Goal.atLeast(4, 8)),
                new Row(Operation.NEIGHBOURS, board, "baseline's rank", plainRank, Goal.atLeast(0.8, 1)),
                new Row(Operation.RANDOM_PAGE, board, "baseline's top 100", plainTop, Goal.atLeast(1.5, 3)),
                new Row(
                        Operation.BATCH.name(),
                        board.submitBatch(),
                        Board.BATCH,
                        "own single submissions, per score",
                        submit,
                        Goal.atLeast(4, 6)),
                new Row("A rank against the ceiling", rank, 1, "empty endpoint", empty, Goal.NONE));
    }

    private Load topUnderWrites(Board board) {
        return board.top().beside(new PacedClient(board.submit(), options.rate));
    }

    private void compare(List<Row> rows) {
        Wrk wrk = options.wrk(4);
        var results = wrk.compare(rows.stream()
                .flatMap(row -> Stream.of(row.theirs(), row.ours()))
                .toList());
        report.table(
                whole(options.players) + " players, " + options.shards + " shards, " + wrk,
                "Operation | Requests/s | p50 ms | p99 ms | Against | Requests/s | p50 ms | p99 ms | Ratio | "
                        + Goal.COLUMNS);
        for (Row row : rows) {
            Result ours = results.apply(row.ours());
            Result theirs = results.apply(row.theirs());
            double ratio = ours.perSecond() * row.weight() / theirs.perSecond();
            report.row(
                    row.name(),
                    ours,
                    row.against(),
                    theirs,
                    times(ratio),
                    row.goal().judge(ratio, ours.hasCaveat()));
        }
    }

    private void archive(Stack stack, Board board) {
        stack.limitHeap(options.heap);
        double seconds = new Admin(board).archive();
        double bare = BareInserts.time(stack.database(), "standing", 2);
        report.table(
                "Archiving in a heap of " + options.heap,
                "Operation | Seconds | Rows/s | Bare INSERTs on two connections, rows/s | Ratio | " + Goal.COLUMNS);
        report.row(
                ARCHIVING,
                decimal(seconds),
                options.players / seconds,
                options.players / bare,
                times(bare / seconds),
                Goal.atLeast(0.7, 0.9).judge(bare / seconds));
    }
}
