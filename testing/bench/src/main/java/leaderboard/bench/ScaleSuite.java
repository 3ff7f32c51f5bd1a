package leaderboard.bench;

import java.util.List;
import java.util.stream.Stream;
import leaderboard.bench.Comparison.Case;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** How the cost of an operation grows with the board. */
record ScaleSuite(Options options, Report report) implements Runnable {
    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            List<Case> cases = Stream.of(options.players, options.large)
                    .map(count -> new Case(Report.whole(count) + " players", stack.board(options.shape(count))))
                    .toList();
            var comparison = new Comparison(report, options.wrk(5));
            comparison.table("Scale");
            for (Operation operation : Operation.wanted(List.of(Operation.RANK, Operation.SUBMIT), options)) {
                comparison.rows(operation, cases, Goal.atMost(1.5, 1.5));
            }
            if (options.wants("Archiving")) {
                stack.limitHeap(options.heap);
                comparison.archive("Archiving in a heap of " + options.heap, cases);
            }
        }
    }
}
