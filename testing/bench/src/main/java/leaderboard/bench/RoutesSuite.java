package leaderboard.bench;

import static leaderboard.bench.Report.whole;

import java.util.List;
import java.util.Locale;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** A short look at every route, to find the ones that deserve a longer one with {@code --rows}. */
final class RoutesSuite implements Runnable {
    private static final String NOT_RUN = " | | ";

    private final Options options;
    private final Report report;
    private final Wrk warmUp = new Wrk(16, 1, 1);
    private final Wrk alone;
    private final Wrk crowd;

    RoutesSuite(Options options, Report report) {
        this.options = options;
        this.report = report;
        crowd = options.wrk(512, 2, 1);
        alone = new Wrk(1, options.seconds(1), crowd.rounds());
    }

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Board small = Routes.withProfiles(board(stack, options.shape(options.small)));
            Board large = Routes.withProfiles(board(stack, options.shape(options.players)));
            Board tied = board(stack, new Shape(Players.tied(options.players), options.shards));
            List<Board> boards = List.of(small, large, tied);

            reads("Live", List.of(Routes.READS, Routes.HEAVY, Routes.STANDINGS), small, large, tied);
            boards.forEach(board -> new Admin(board).archive());
            reads("Archived", List.of(Routes.READS, Routes.HEAVY, Routes.HISTORY), small, large, tied);
            others(stack);
        }
    }

    private static Board board(Stack stack, Shape shape) {
        return Routes.withRewards(stack.board(shape));
    }

    private void reads(String state, List<List<Operation>> groups, Board small, Board large, Board tied) {
        // The code that all routes share is compiled before the first of them is timed.
        new Wrk(16, 5, 5)
                .measure(Load.mix(List.of(small.rank(), large.rank(), large.neighbours(), large.randomPage())));
        report.table(state + " reads", "Read | Players | " + columns() + " | p50 against the small board");
        for (Operation read : groups.stream().flatMap(List::stream).toList()) {
            String name = read.name() + ", " + state.toLowerCase(Locale.ROOT);
            if (options.wants(name)) {
                rows(name, Routes.HEAVY.contains(read), read.on(small), read.on(large), read.on(tied));
            }
        }
    }

    /** The runs on one connection come last and together, so that all three meet equally well compiled code. */
    private void rows(String name, boolean heavy, Load small, Load large, Load tied) {
        warmUp.measure(small);
        Object smallCrowd = heavy ? NOT_RUN : crowd.measure(small);
        Object largeCrowd = heavy ? NOT_RUN : crowd.measure(large);
        Result smallAlone = alone.measure(small);
        Result largeAlone = alone.measure(large);
        Result tiedAlone = alone.measure(tied);
        report.row(name, options.small, smallAlone, smallCrowd, "");
        report.row(name, options.players, largeAlone, largeCrowd, growth(smallAlone, largeAlone));
        report.row(name, whole(options.players) + ", all tied", tiedAlone, "", "", "", growth(smallAlone, tiedAlone));
    }

    private void others(Stack stack) {
        List<Operation> operations = Operation.wanted(Routes.OTHERS, options);
        if (operations.isEmpty()) {
            return;
        }
        Board board = Routes.withProfiles(stack.board(options.shape(options.players)));
        report.table("Other routes, " + whole(options.players) + " players", "Route | " + columns());
        for (Operation operation : operations) {
            Load load = operation.on(board);
            Result many = crowd.measure(load);
            report.row(operation.name(), alone.measure(load), many);
        }
    }

    private String columns() {
        return "Requests/s on 1 connection | p50 ms | p99 ms | Requests/s on " + crowd.connections()
                + " | p50 ms | p99 ms";
    }

    private static String growth(Result small, Result large) {
        return Report.times((double) large.p50Micros() / small.p50Micros());
    }
}
