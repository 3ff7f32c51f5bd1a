package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.times;
import static leaderboard.bench.Report.whole;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.BareInserts;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** What the journal costs, and how fast it gives a board back. Each rate includes the wait for the journal to catch up. */
record JournalSuite(Options options, Report report) implements Runnable {
    private static final Goal BULK = Goal.atLeast(0.7, 0.7);
    private static final int ROUNDS = 5;

    @Override
    public void run() {
        if (options.without != null) {
            singles(options.without);
        }
        if (options.wants("Import, batches")) {
            bulk();
        }
        if (options.wants("Rebuild four periods")) {
            rebuild(options.shape(options.players).withFourPeriods(), true);
        }
        if (options.wants("Rebuild large")) {
            rebuild(options.shape(options.large), false);
        }
    }

    private void singles(Path without) {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack());
                var otherRedis = RedisServer.start();
                var other = new Stack(without, otherRedis.url(), options.stack())) {
            report.table(
                    "Single submissions", "Operation | Requests/s | Without the journal | Ratio | " + Goal.COLUMNS);
            Shape one = options.shape(options.players);
            for (Operation operation : Operation.wanted(List.of(Operation.SUBMIT, Operation.SUBMIT_FOUR), options)) {
                Shape shape = operation.equals(Operation.SUBMIT) ? one : one.withFourPeriods();
                List<Double> rates =
                        rates(options.wrk(64, 3, 1), List.of(stack.board(shape), other.board(shape)), operation);
                double ratio = rates.getFirst() / rates.getLast();
                report.row(
                        operation.name(),
                        rates.getFirst(),
                        rates.getLast(),
                        times(ratio),
                        Goal.atLeast(0.85, 0.9).judge(ratio));
            }
        }
    }

    private void bulk() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Board board = stack.emptyBoard(options.shape(options.players));
            var admin = new Admin(board);
            double imported = options.players / (admin.importPlayers() + admin.awaitJournal());
            double bare = options.players / BareInserts.time(stack.database(), "journal", 1);
            // Batches name their players in random order, which costs MySQL more than an import's sorted ids.
            stack.database().sql("TRUNCATE journal");
            double batched = Board.BATCH
                    * rates(options.wrk(8, 3, 1), List.of(board), Operation.BATCH)
                            .getFirst();
            double rows = Double.parseDouble(stack.database()
                    .sql("SELECT COUNT(*) FROM journal")
                    .getFirst()
                    .getFirst());
            double bareRandom = rows / BareInserts.time(stack.database(), "journal", 1);
            report.table(
                    "Bulk writes", "Operation | Rows/s | Bare INSERTs on one connection | Ratio | " + Goal.COLUMNS);
            report.row("Import", imported, bare, times(imported / bare), BULK.judge(imported / bare));
            report.row(
                    Operation.BATCH.name(),
                    batched,
                    bareRandom,
                    times(batched / bareRandom),
                    BULK.judge(batched / bareRandom));
        }
    }

    /** Each board's median rate, over rounds that take the boards in turn after two to warm up. */
    private List<Double> rates(Wrk wrk, List<Board> boards, Operation operation) {
        List<List<Double>> rounds = Stream.generate(() -> boards.stream()
                        .map(board -> rate(wrk, board, operation))
                        .toList())
                .limit(2 + ROUNDS)
                .toList();
        return IntStream.range(0, boards.size())
                .mapToObj(i -> rounds.stream()
                        .skip(2)
                        .map(round -> round.get(i))
                        .sorted()
                        .toList()
                        .get(ROUNDS / 2))
                .toList();
    }

    private static double rate(Wrk wrk, Board board, Operation operation) {
        Result result = wrk.measure(operation.on(board));
        if (result.isFailed()) {
            throw new IllegalStateException(result.failure());
        }
        return result.perSecond() * wrk.seconds() / (wrk.seconds() + new Admin(board).awaitJournal());
    }

    private void rebuild(Shape shape, boolean everyStep) {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            stack.limitHeap(options.heap);
            Board board = stack.board(shape);
            var admin = new Admin(board);
            admin.awaitJournal();
            long entries = (long) shape.players().count() * shape.cadences().size();
            report.table(
                    whole((double) entries) + " entries in " + shape.cadences() + ", in a heap of " + options.heap,
                    "Operation | Seconds | Entries/s");
            BiConsumer<String, Double> row =
                    (name, seconds) -> report.row(name, decimal(seconds), (double) entries / seconds);
            Runnable wipe = () -> redis.command("FLUSHALL", "ASYNC");
            row.accept("Rebuild from the journal alone", admin.recoverFrom(wipe));
            if (everyStep) {
                row.accept("Snapshot, with the rankings", admin.snapshot());
                row.accept("Rebuild from the snapshot", admin.recoverFrom(wipe));
                var slowest = new AtomicLong();
                row.accept(
                        "Change of shards under writes",
                        whileWriting(board, slowest, () -> admin.reshard(shape.shards() + 1)));
                report.row("The slowest of those writes", decimal((double) slowest.get() / 1e9), "");
            }
        }
    }

    /** Runs work while one caller submits without a pause, and notes the longest wait in nanoseconds. */
    private static double whileWriting(Board board, AtomicLong slowest, Supplier<Double> work) {
        CompletableFuture<Double> done = CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
        while (!done.isDone()) {
            long start = System.nanoTime();
            board.addPoints(Stream.of(board.players().anyId()), "");
            slowest.accumulateAndGet(System.nanoTime() - start, Math::max);
        }
        return done.join();
    }
}
