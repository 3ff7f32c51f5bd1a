package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.times;
import static leaderboard.bench.Report.whole;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

/**
 * The service beside the baseline, each on its own Redis with the same players: a default board against one plain sorted set, and a
 * board with shards against the same number of sets.
 */
record MainSuite(Options options, Report report) implements Runnable {
    private static final String MEMORY = "Redis memory per player and period";
    private static final String ARCHIVING = "Archiving, seal to published";
    private static final String FRIENDS = "50 friends";
    private static final String BASELINE = "baseline";

    /** One request of {@code ours} does the work of {@code weight} requests of {@code theirs}. */
    private record Row(String name, Load ours, int weight, String against, Load theirs, Goal goal) {
        Row(String name, Load ours, String against, Load theirs, Goal goal) {
            this(name, ours, 1, against, theirs, goal);
        }

        Row(Operation operation, Board board, Board plain, Goal goal) {
            this(operation.name(), operation.on(board), BASELINE, operation.on(plain), goal);
        }
    }

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            var gauges = new RedisGauges(redis);
            long empty = gauges.memory();
            Board board = stack.board(options.shape(options.players));
            new Admin(board).awaitJournal();
            double bytes = (double) (gauges.memory() - empty) / options.players;
            try (var plainRedis = RedisServer.start();
                    var baseline = new Baseline(plainRedis)) {
                Board single = stack.board(Shape.byDefault(board.players()));
                Board plainSingle = baseline.board(single.shape());
                Board plain = baseline.board(board.shape());
                compare(
                        "A default board against one sorted set",
                        ofDefault(single, plainSingle, baseline),
                        writes(stack, baseline, single, plainSingle));
                compare(
                        options.shards + " shards on both sides",
                        ofSharded(board, plain),
                        writes(stack, baseline, board, plain));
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

    private List<Row> writes(Stack stack, Baseline baseline, Board board, Board plain) {
        List<Row> rows = new ArrayList<>();
        if (options.wants(Operation.SUBMIT_FOUR.name())) {
            Shape four = board.shape().withFourPeriods();
            rows.add(new Row(Operation.SUBMIT_FOUR, stack.board(four), baseline.board(four), Goal.atLeast(3, 4)));
        }
        Row one = new Row(Operation.SUBMIT, board, plain, Goal.atLeast(1.4, 2));
        rows.add(one);
        rows.add(new Row(
                Operation.BATCH.name(),
                board.submitBatch(),
                Board.BATCH,
                "own single submissions, per score",
                one.ours,
                Goal.atLeast(4, 6)));
        return rows;
    }

    private static List<Row> ofDefault(Board board, Board plain, Baseline baseline) {
        Row rank = new Row(Operation.RANK, board, plain, Goal.atLeast(1.5, 2));
        return List.of(
                rank,
                new Row(Operation.NEIGHBOURS, board, plain, Goal.atLeast(1.5, 2)),
                new Row(Operation.RANDOM_PAGE, board, plain, Goal.atLeast(1.5, 2)),
                new Row(Operation.TOP, board, plain, Goal.atLeast(4, 5)),
                new Row(FRIENDS, board.friends(50, ""), BASELINE, plain.friends(50, ""), Goal.atLeast(2, 3)),
                new Row(
                        "A rank against the ceiling",
                        rank.ours,
                        "empty endpoint",
                        baseline.emptyEndpoint(),
                        Goal.NONE));
    }

    private List<Row> ofSharded(Board board, Board plain) {
        Row rank = new Row(Operation.RANK, board, plain, Goal.atLeast(2, 2.5));
        Row top = new Row(Operation.TOP, board, plain, Goal.atLeast(12, 16));
        return List.of(
                rank,
                new Row(
                        Operation.NEIGHBOURS.name(),
                        board.neighbours(),
                        "baseline's rank",
                        rank.theirs,
                        Goal.atLeast(1.2, 1.5)),
                new Row(
                        Operation.RANDOM_PAGE.name(),
                        board.randomPage(),
                        "baseline's top 100",
                        top.theirs,
                        Goal.atLeast(2, 3)),
                top,
                new Row(
                        "Top 100 under " + whole(options.rate) + " writes/s",
                        topUnderWrites(board),
                        BASELINE,
                        topUnderWrites(plain),
                        Goal.atLeast(4, 8)),
                new Row(
                        FRIENDS + " with ranks=false",
                        board.friends(50, "?ranks=false"),
                        "own rank",
                        rank.ours,
                        Goal.atLeast(0.25, 0.25)));
    }

    private Load topUnderWrites(Board board) {
        return board.top().beside(new PacedClient(board.submit(), options.rate));
    }

    /** A row's ratio is the median of those of its rounds. */
    private void compare(String title, List<Row> reads, List<Row> writes) {
        List<Row> rows = Stream.concat(writes.stream(), reads.stream())
                .filter(row -> options.wants(row.name))
                .toList();
        Wrk wrk = options.wrk(64, 2, 5);
        Map<Load, List<Result>> runs = wrk.alternate(
                rows.stream().flatMap(row -> Stream.of(row.theirs, row.ours)).toList());
        report.table(
                title + ", " + whole(options.players) + " players, " + wrk,
                "Operation | Requests/s | p50 ms | p99 ms | Against | Requests/s | p50 ms | p99 ms | Ratio | Range | "
                        + Goal.COLUMNS);
        for (Row row : rows) {
            List<Result> ours = runs.getOrDefault(row.ours, List.of());
            List<Result> theirs = runs.getOrDefault(row.theirs, List.of());
            List<Double> ratios = IntStream.range(0, ours.size())
                    .mapToObj(round -> ours.get(round).perSecond()
                            * row.weight
                            / theirs.get(round).perSecond())
                    .sorted()
                    .toList();
            double ratio = ratios.get(ratios.size() / 2);
            report.row(
                    row.name,
                    Result.median(ours),
                    row.against,
                    Result.median(theirs),
                    times(ratio),
                    times(ratios.getFirst()) + " to " + times(ratios.getLast()),
                    row.goal.judge(ratio, Result.median(ours).hasCaveat()));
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
