package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.whole;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.bench.Comparison.Case;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.RedisGauges;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** Boards and traffic of unusual shapes, beside the usual one. */
record ShapesSuite(Options options, Report report) implements Runnable {
    private static final String HOT = "Submit for one hot player";
    private static final int PLAYERS_ON_A_SMALL_BOARD = 20;

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Board usual = stack.board(options.shape(options.players));
            var comparison = new Comparison(report, options.wrk(2));
            comparison.table("Shapes, " + whole(options.players) + " players");
            List<Operation> operations = Operation.wanted(Operation.CORE, options);
            if (!operations.isEmpty()) {
                List<Case> cases = List.of(
                        new Case(options.shards + " shards", usual),
                        new Case("1 shard", stack.board(new Shape(usual.players(), 1))),
                        new Case("64 shards", stack.board(new Shape(usual.players(), 64))),
                        new Case("all tied", stack.board(new Shape(Players.tied(options.players), options.shards))));
                operations.forEach(operation -> comparison.rows(operation, cases, Goal.NONE));
            }
            if (options.wants(HOT)) {
                Load hot = usual.submit("", () -> Players.id(0), () -> "");
                comparison.rows(HOT, List.of("random players", "one player"), List.of(usual.submit(), hot), Goal.NONE);
            }
            if (options.wants("Small boards")) {
                smallBoards(redis, stack, usual, comparison);
            }
        }
    }

    private void smallBoards(RedisServer redis, Stack stack, Board usual, Comparison comparison) {
        Idle before = idle(redis, stack);
        Shape shape = new Shape(Players.spread(PLAYERS_ON_A_SMALL_BOARD), 1);
        List<Board> boards = new ArrayList<>();
        double creating =
                Waits.time(() -> IntStream.range(0, options.boards).forEach(_ -> boards.add(stack.emptyBoard(shape))));
        boards.forEach(board ->
                board.addPoints(IntStream.range(0, PLAYERS_ON_A_SMALL_BOARD).mapToObj(Players::id), ""));
        Idle after = idle(redis, stack);

        String many = whole(options.boards) + " small boards";
        comparison.table("Small boards of one shard and " + PLAYERS_ON_A_SMALL_BOARD + " players");
        for (Operation operation : List.of(Operation.RANK, Operation.TOP, Operation.SUBMIT)) {
            Load spread = Load.mix(boards.stream().map(operation::on).toList());
            comparison.rows(
                    operation.name(),
                    List.of("one large board", many),
                    List.of(operation.on(usual), spread),
                    Goal.NONE);
        }

        report.table("Idle cost", "Boards | Service, % of a core | Redis, % of a core | Redis commands/s | Redis MB");
        before.print(report, "before");
        after.print(report, "with " + many);

        double deleting = Waits.time(() -> boards.forEach(board -> new Admin(board).delete()));
        report.table("Small boards, one request at a time", "Operation | Boards/s");
        report.row("Create", options.boards / creating);
        report.row("Delete", options.boards / deleting);
    }

    private record Idle(double serviceCores, double redisCores, double commands, long bytes) {
        void print(Report report, String label) {
            report.row(
                    label,
                    decimal(100 * serviceCores),
                    decimal(100 * redisCores),
                    decimal(commands),
                    decimal(bytes / 1e6));
        }
    }

    /** By default it lasts a minute, so that it covers one run of the trimming job. */
    private Idle idle(RedisServer redis, Stack stack) {
        var gauges = new RedisGauges(redis);
        long bytes = gauges.memory();
        int seconds = options.seconds(60);
        long commands = gauges.commands();
        double service = cpuSeconds(stack.servicePid());
        double store = cpuSeconds(redis.pid());
        Waits.sleep(Duration.ofSeconds(seconds));
        return new Idle(
                (cpuSeconds(stack.servicePid()) - service) / seconds,
                (cpuSeconds(redis.pid()) - store) / seconds,
                (double) (gauges.commands() - commands) / seconds,
                bytes);
    }

    private static double cpuSeconds(long pid) {
        return Waits.cpu(ProcessHandle.of(pid).orElseThrow()).toMillis() / 1000.0;
    }
}
