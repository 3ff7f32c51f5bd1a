package leaderboard.bench;

import static leaderboard.bench.Report.decimal;
import static leaderboard.bench.Report.whole;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.ScratchFile;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** What groups cost a board, and how long a league takes from one period to the next. */
record GroupsSuite(Options options, Report report) implements Runnable {
    private static final int FEW = 5;
    private static final int MANY = 100_000;

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            Shape shape = options.shape(options.players);
            Board plain = stack.board(shape);
            Board few = grouped(stack, shape, FEW);
            Board many = grouped(stack, shape, MANY);
            List<String> labels = List.of("no groups", FEW + " groups", whole(MANY) + " groups");
            var comparison = new Comparison(report, options.wrk(64, 2, 3));
            comparison.table("Groups");
            comparison.rows(
                    "Submit", labels, List.of(plain.submit(), few.submit(), many.submit()), Goal.atMost(1.6, 1.6));
            comparison.rows(
                    "A rank, within its group",
                    labels,
                    List.of(plain.rank(), rankInGroup(few, FEW), rankInGroup(many, MANY)),
                    Goal.atMost(1.3, 1.3));
            Stream.of(plain, few, many).forEach(board -> new Admin(board).delete());
            league(stack, shape.monthly(), comparison);
        }
    }

    private static Board grouped(Stack stack, Shape shape, int groups) {
        Board board = stack.emptyBoard(shape);
        var admin = new Admin(board);
        admin.patch(Map.of("groups", Map.of("guild", Map.of("totals", true))));
        Players players = shape.players();
        try (var file = ScratchFile.of(out -> {
            out.write("player,score,guild\n".getBytes(StandardCharsets.UTF_8));
            for (int number = 0; number < players.count(); number++) {
                out.write((Players.id(number) + "," + players.score(number) + ",g" + number % groups + "\n")
                        .getBytes(StandardCharsets.UTF_8));
            }
        })) {
            admin.importFile(file, "text/csv");
        }
        admin.awaitJournal();
        return board;
    }

    private static Load rankInGroup(Board board, int groups) {
        return board.read(() -> {
            int number = board.players().anyNumber();
            return "/players/" + Players.id(number) + "?group=guild:g" + number % groups;
        });
    }

    private void league(Stack stack, Shape shape, Comparison comparison) {
        Board board = stack.emptyBoard(shape);
        var admin = new Admin(board);
        admin.configure(Map.of(
                "league", Map.of("tiers", List.of("bronze", "silver", "gold"), "size", 30, "promote", 7, "demote", 5)));
        admin.importPlayers();
        Waits.until(
                "everyone is seated",
                () -> admin.page("limit=1&group=league:-").path("total").asLong() == 0);
        admin.awaitJournal();
        comparison.rows(
                "A league",
                List.of("11 neighbours", "a division of 30"),
                List.of(
                        board.neighbours(),
                        board.read(() -> "/players/" + board.players().anyId() + "/league")),
                Goal.atMost(1, 1));
        stack.limitHeap("256m");
        report.table(
                "The end of a league of " + whole(options.players) + " players, in a heap of 256m", "Step | Seconds");
        report.row("Archive", decimal(admin.archive()));
        report.row(
                "Promote",
                decimal(Waits.time(() -> Waits.until(
                        "the tiers are set",
                        () -> !stack.database()
                                .sql("SELECT 1 FROM period WHERE promoted > 0")
                                .isEmpty()))));
    }
}
