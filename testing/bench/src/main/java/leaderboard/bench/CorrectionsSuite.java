package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.whole;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Request;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;
import tools.jackson.databind.JsonNode;

/** Explaining and undoing scores beside a long journal, and reading a player across boards. */
record CorrectionsSuite(Options options, Report report) implements Runnable {
    private static final int HOME_BOARDS = 10;

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Board board = stack.board(options.shape(options.players));
            var admin = new Admin(board);
            int doomed = options.players / 10;
            int rows = options.players;
            for (; rows + options.players <= options.large; rows += options.players) {
                admin.importPlayers();
            }
            Instant from = Instant.now();
            IntStream.range(0, doomed)
                    .mapToObj(Players::id)
                    .gather(Gatherers.windowFixed(Board.BATCH))
                    .forEach(some -> board.addPoints(some.stream(), ""));
            admin.awaitJournal();
            reads(stack, board, rows);

            report.table("Corrections", "Operation | Seconds");
            report.row(
                    "Void " + whole(doomed) + " by time",
                    decimal(post(
                            board,
                            "/void",
                            Map.of(
                                    "receivedFrom",
                                    from.toString(),
                                    "receivedTo",
                                    Instant.now().toString()),
                            "voided",
                            doomed)));
            admin.configure(Map.of("rewards", List.of(Map.of("name", "elite", "topPercent", 1))));
            admin.archive();
            report.row(
                    "Amend " + whole(options.players),
                    decimal(post(
                            board,
                            "/periods/alltime/amend",
                            Map.of("disqualify", List.of(Players.id(0))),
                            "revision",
                            2)));
        }
    }

    private void reads(Stack stack, Board board, int rows) {
        Shape small = new Shape(Players.spread(options.small), 1);
        List<Board> home =
                Stream.generate(() -> stack.board(small)).limit(HOME_BOARDS).toList();
        String names = home.stream().map(Board::id).collect(Collectors.joining(","));
        Load homeScreen = new Load(
                board.target(),
                () -> Request.get("/v1/games/default/players/" + small.players().anyId() + "?boards=" + names),
                "\"rank\"");
        Load submissions = new Load(
                board.target(),
                () -> Request.get(board.path() + "/players/" + board.players().anyId() + "/submissions"),
                "\"ref\"");
        var comparison = new Comparison(report, options.wrk(1, 2, 3));
        comparison.table("With " + whole(rows) + " rows in the journal");
        comparison.rows(
                "A home screen",
                List.of("one rank", HOME_BOARDS + " boards"),
                List.of(home.getFirst().rank(), homeScreen),
                Goal.atMost(3, 3));
        comparison.rows("A player's submissions", List.of(""), List.of(submissions), Goal.NONE);
    }

    private static double post(Board board, String path, Object body, String field, int expected) {
        return Waits.time(() -> {
            JsonNode reply = board.target()
                    .client()
                    .post(board.path() + path, body)
                    .expect(200)
                    .json();
            if (reply.path(field).asInt() != expected) {
                throw new IllegalStateException("Expected " + field + " to be " + expected + " in " + reply);
            }
        });
    }
}
