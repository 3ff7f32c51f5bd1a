package leaderboard.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import leaderboard.bench.load.Waits;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Stack;
import leaderboard.client.Batcher;
import leaderboard.client.LeaderboardClient;
import leaderboard.client.Standings;
import leaderboard.client.Submission;
import leaderboard.testkit.RedisServer;

/** The Java client beside requests that are written by hand for the JDK's HTTP client. Both send ids. */
record ClientSuite(Options options, Report report) implements Runnable {
    /** Hand-made batches have the size of the largest that the client makes, and as many are under way. */
    private static final int BATCH = 1000;

    private static final int BATCH_THREADS = 4;

    /** One thread's work. It goes on while the condition holds, and counts what has been acknowledged. */
    private interface Work {
        void run(BooleanSupplier goesOn, LongAdder done) throws IOException, InterruptedException;
    }

    private interface Step {
        void run() throws IOException, InterruptedException;
    }

    private record Side(int threads, Work work) {
        static Side repeating(int threads, int countEach, Step step) {
            return new Side(threads, (goesOn, done) -> {
                while (goesOn.getAsBoolean()) {
                    step.run();
                    done.add(countEach);
                }
            });
        }
    }

    @Override
    public void run() {
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack());
                var http = HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .build()) {
            Board board = stack.board(options.shape(options.players));
            var client =
                    LeaderboardClient.of(board.target().url(), board.target().key());
            Standings standings = client.board(board.id()).period("alltime");
            int threads = settings().connections();
            report.table(
                    "The Java client",
                    "Operation | By hand, per second | The client, per second | Ratio | " + Goal.COLUMNS);
            compare(
                    "Submissions in batches",
                    board,
                    Goal.atLeast(0.8, 0.8),
                    Side.repeating(
                            BATCH_THREADS, BATCH, () -> send(http, board, "/v1/scores", batch(board), "\"failed\":0")),
                    new Side(1, (goesOn, done) -> gather(client, board, goesOn, done)));
            compare(
                    "Single submissions",
                    board,
                    Goal.NONE,
                    Side.repeating(
                            threads,
                            1,
                            () -> send(http, board, board.path() + "/scores", json(board, ""), "\"score\"")),
                    Side.repeating(threads, 1, () -> client.submit(submission(board))));
            compare(
                    "A player's rank",
                    board,
                    Goal.NONE,
                    Side.repeating(
                            threads,
                            1,
                            () -> send(
                                    http,
                                    board,
                                    board.periodPath() + "/players/"
                                            + board.players().anyId(),
                                    "",
                                    "\"rank\"")),
                    Side.repeating(threads, 1, () -> {
                        var _ = standings.player(board.players().anyId()).orElseThrow();
                    }));
        }
    }

    private Wrk settings() {
        return options.wrk(16, 4, 3);
    }

    /** The sides take turns, so that a drift of the machine falls on both. The first turn of each only warms up. */
    private void compare(String name, Board board, Goal goal, Side byHand, Side client) {
        if (!options.wants(name)) {
            return;
        }
        List<Double> handRates = new ArrayList<>();
        List<Double> clientRates = new ArrayList<>();
        for (int round = 0; round <= settings().rounds(); round++) {
            handRates.add(rate(board, byHand));
            clientRates.add(rate(board, client));
        }
        double ratio = median(clientRates) / median(handRates);
        report.row(name, median(handRates), median(clientRates), Report.times(ratio), goal.judge(ratio));
    }

    private double rate(Board board, Side side) {
        new Admin(board).awaitJournal();
        Waits.untilQuiet();
        var done = new LongAdder();
        long start = System.nanoTime();
        long length = TimeUnit.SECONDS.toNanos(settings().seconds());
        List<Future<Boolean>> workers;
        try (var pool = Executors.newFixedThreadPool(side.threads())) {
            Callable<Boolean> worker = () -> {
                side.work().run(() -> System.nanoTime() - start < length, done);
                return true;
            };
            workers = Stream.generate(() -> pool.submit(worker))
                    .limit(side.threads())
                    .toList();
        }
        for (Future<Boolean> worker : workers) {
            if (worker.state() == Future.State.FAILED) {
                throw new IllegalStateException("A request failed", worker.exceptionNow());
            }
        }
        return done.sum() * 1e9 / (System.nanoTime() - start);
    }

    private static double median(List<Double> rates) {
        List<Double> warm = rates.stream().skip(1).sorted().toList();
        return warm.get(warm.size() / 2);
    }

    private static void gather(LeaderboardClient client, Board board, BooleanSupplier goesOn, LongAdder done) {
        long sent = 0;
        try (Batcher batcher = client.batcher(BATCH_THREADS)) {
            for (; goesOn.getAsBoolean(); sent++) {
                var _ = batcher.submit(submission(board)).thenRun(done::increment);
            }
        }
        if (done.sum() != sent) {
            throw new IllegalStateException(sent - done.sum() + " gathered submissions failed");
        }
    }

    private static Submission submission(Board board) {
        return Submission.of(board.id(), board.players().anyId(), points());
    }

    private static String batch(Board board) {
        String field = ",\"board\":\"" + board.id() + "\"";
        return Stream.generate(() -> json(board, field)).limit(BATCH).collect(joining(",", "{\"submissions\":[", "]}"));
    }

    private static String json(Board board, String fields) {
        return "{\"player\":\"" + board.players().anyId() + "\",\"score\":" + points() + ",\"id\":\""
                + UUID.randomUUID() + "\"" + fields + "}";
    }

    private static int points() {
        return ThreadLocalRandom.current().nextInt(1, 101);
    }

    /** Posts the body, or gets the path if it is empty. The reply is only searched for a text, and not parsed. */
    private static void send(HttpClient http, Board board, String path, String body, String expected)
            throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(board.target().url() + path))
                .header("Authorization", "Bearer " + board.target().key());
        if (!body.isEmpty()) {
            request.header("Content-Type", "application/json").POST(BodyPublishers.ofString(body));
        }
        HttpResponse<String> reply = http.send(request.build(), BodyHandlers.ofString());
        if (reply.statusCode() != 200 || !reply.body().contains(expected)) {
            throw new IOException("Unexpected reply " + reply.statusCode() + " to " + path);
        }
    }
}
