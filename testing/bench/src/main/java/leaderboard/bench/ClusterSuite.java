package leaderboard.bench;

import java.util.List;
import leaderboard.bench.Comparison.Case;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisCluster;
import leaderboard.testkit.RedisServer;

/** What a cluster costs. Its six nodes share this machine, so the table says nothing of what more machines gain. */
record ClusterSuite(Options options, Report report) implements Runnable {
    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var single = new Stack(redis.url(), options.stack());
                var cluster = RedisCluster.start();
                var clustered = new Stack(cluster.url(), options.stack())) {
            Shape shape = options.shape(options.players);
            List<Case> cases = cases(single, clustered, shape);
            var comparison = new Comparison(report, options.wrk(3));
            comparison.table("Cluster, " + Report.whole(options.players) + " players");
            for (Operation operation : Operation.wanted(Operation.CORE, options)) {
                comparison.rows(operation, cases, Goal.NONE);
            }
            if (options.wants(Operation.BATCH.name())) {
                comparison.rows(Operation.BATCH, cases, Goal.NONE);
            }
            if (options.wants(Operation.SUBMIT_FOUR.name())) {
                comparison.rows(Operation.SUBMIT_FOUR, cases(single, clustered, shape.withFourPeriods()), Goal.NONE);
            }
            if (options.wants("Archiving")) {
                comparison.archive("Archiving", cases);
            }
        }
    }

    private static List<Case> cases(Stack single, Stack clustered, Shape shape) {
        return List.of(
                new Case("one server", single.board(shape)), new Case("3 masters, 3 replicas", clustered.board(shape)));
    }
}
