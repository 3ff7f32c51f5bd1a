package leaderboard.e2e.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.e2e.fault.Board.ALLTIME;
import static leaderboard.e2e.fault.Instances.eventually;
import static leaderboard.e2e.fault.Instances.inBackground;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Too much of everything, sent to an instance with a 256 MB heap that exits if it ever runs out. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OverloadTest {
    private static final int MAX_BATCH = 10_000;

    @AutoClose
    private static RedisServer redis;

    @AutoClose
    private static Service service;

    private final Board board = Board.create(service.client(), "{}");

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        Map<String, String> settings = Instances.settings(redis.url(), Servers.newDatabase());
        settings.put("LEADERBOARD_JOBS_ENABLED", "false");
        settings.put("LEADERBOARD_REDIS_TIMEOUT", "PT5M");
        service = Instances.start(settings);
    }

    @AfterEach
    void stillServes() {
        assertThat(service.isAlive()).as(service::log).isTrue();
        board.submit("afterwards", 1).expect(200);
    }

    /** First, so that the other tests meet the most that the server ever keeps for requests under way. */
    @Test
    @Order(0)
    void sendersPastCapacityAreRefusedAtOnce() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        while (stalled.size() < 1300) {
            stalled.add(begin(board.path("/scores"), 1000));
        }
        // The server need not take them in the order of sending, so it is not known which are refused.
        eventually().until(() -> {
            int refused = 0;
            for (Socket socket : stalled) {
                refused += socket.getInputStream().available() > 0 ? 1 : 0;
            }
            return refused > stalled.size() / 2;
        });
        for (Socket socket : stalled) {
            socket.close();
        }
        eventually().untilAsserted(() -> board.submit("ada", 1).expect(200));
    }

    /** Early, so that the other tests meet the connections that it leaves open. */
    @Test
    @Order(1)
    void requestsPastCapacityAreRefusedWithoutWaitingForRedis() {
        board.submit("ada", 0).expect(200);
        List<CompletableFuture<Reply>> sent;
        redis.freeze();
        try {
            sent = atOnce(1200, () -> board.submit("ada", 1));
            eventually().until(() -> sent.stream().anyMatch(CompletableFuture::isDone));
            assertThat(service.client().get("/actuator/health/liveness").status())
                    .isEqualTo(200);
        } finally {
            redis.thaw();
        }
        long taken = countTaken(sent, 200);
        assertThat(taken).isBetween(1L, 1199L);
        assertThat(board.score(ALLTIME, "ada")).isEqualTo(taken);
    }

    /** The time-out here is longer than the client's, so a request that waited it out would fail the test. */
    @Test
    void aRedisThatDiesHoldsNoRequestUp() {
        board.submit("ada", 0).expect(200);
        redis.command("CLIENT", "PAUSE", "60000", "WRITE");
        CompletableFuture<Reply> waiting = inBackground(() -> board.submit("ada", 1));
        eventually().until(() -> redis.command("CLIENT", "LIST").matches("(?s).*flags=b .*"));
        redis.restart();
        waiting.join().expect(504);
        eventually().untilAsserted(() -> board.submit("bob", 1).expect(200));
    }

    @ParameterizedTest(name = "{0} at once, with {1} bytes of metadata and of profile")
    @CsvSource({"24,0", "4,1000"})
    void fullBatchesAreTakenWholeOrRefusedWhole(int batches, int padding) {
        List<Map<String, Object>> submissions = IntStream.range(0, MAX_BATCH)
                .mapToObj(number -> board.submission("p" + number, 1))
                .toList();
        for (Map<String, Object> submission : submissions) {
            submission.put("board", board.name());
            if (padding > 0) {
                submission.put("metadata", Map.of("m", "x".repeat(padding)));
                submission.put("profile", Map.of("p", "x".repeat(2 * padding)));
            }
        }
        byte[] body = Reply.JSON.writeValueAsBytes(Map.of("submissions", submissions));

        long taken = countTaken(atOnce(batches, () -> post("/v1/scores", BodyPublishers.ofByteArray(body))), 200);

        assertThat(taken).isPositive();
        assertThat(board.entries(ALLTIME))
                .hasSize(MAX_BATCH)
                .allMatch(entry -> entry.path("score").asLong() == taken);
    }

    @ParameterizedTest(name = "with its length stated: {0}")
    @ValueSource(booleans = {true, false})
    void anOversizedBodyIsRefused(boolean stated) {
        byte[] spaces = " ".repeat(33 << 20).getBytes(UTF_8);
        BodyPublisher body = stated
                ? BodyPublishers.ofByteArray(spaces)
                : BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(spaces));
        for (String path : List.of(board.path("/scores"), "/v1/scores")) {
            assertThat(post(path, body).expect(413).code()).isEqualTo("too-large");
        }
    }

    @Test
    void deepNestingAndLongNumbersAreRefused() {
        for (String value : List.of("[".repeat(500_000), "9".repeat(500_000))) {
            String item = "{\"player\": \"ada\", \"score\": " + value + "}";
            board.api().post(board.path("/scores"), item).expect(413);
            board.api().post("/v1/scores", "{\"submissions\": [" + item + "]}").expect(413);
        }
        for (String score : List.of("1e999999999", "1e-999999999", "\"" + "9".repeat(500_000) + "\"")) {
            Reply reply = board.api().post(board.path("/scores"), "{\"player\": \"ada\", \"score\": " + score + "}");
            assertThat(reply.status()).as(reply.body()).isIn(400, 413);
        }
    }

    @Test
    void manyBodiesThatParseIntoLargeTreesAreRefused() {
        String body = "{\"player\": \"ada\", \"score\": 1, \"metadata\": {\"a\": [" + "[{}],".repeat(200_000) + "0]}}";
        assertThat(countTaken(atOnce(12, () -> board.api().post(board.path("/scores"), body)), 413))
                .isPositive();
    }

    @Test
    void batchesWithTheLargestRepliesFitTheHeap() {
        List<String> names =
                IntStream.range(0, 8).mapToObj(i -> "c".repeat(63) + i).toList();
        Board wide = Board.create(
                service.client(),
                Reply.JSON.writeValueAsString(Map.of(
                        "components",
                        names,
                        "cadences",
                        Stream.of("alltime", "minutely", "hourly", "daily", "weekly", "monthly", "yearly")
                                .collect(Collectors.toMap(name -> name, _ -> Map.of())))));
        Map<String, Object> body = Map.of(
                "submissions",
                IntStream.range(0, MAX_BATCH)
                        .mapToObj(number -> Map.of(
                                "board",
                                wide.name(),
                                "player",
                                "p" + number,
                                "score",
                                1,
                                "component",
                                names.getFirst()))
                        .toList());

        assertThat(countTaken(atOnce(3, () -> wide.api().post("/v1/scores?rank=true", body)), 200))
                .isPositive();
    }

    @Test
    void slowSendersHoldUpNobodyAndAreEnded() throws IOException {
        List<Socket> slow = new ArrayList<>(List.of(begin("/v1/scores", 15 << 20)));
        slow.getFirst().getOutputStream().write(new byte[14 << 20]);
        while (slow.size() <= 520) {
            slow.add(begin(board.path("/scores"), 1000));
        }
        CompletableFuture<Boolean> trickling = inBackground(() -> trickleUntilClosed(slow.getFirst()));

        board.submit("ada", 1).expect(200);
        board.fill(MAX_BATCH);

        assertThat(trickling).succeedsWithin(Duration.ofSeconds(30));
        for (Socket socket : slow.subList(1, slow.size())) {
            try (socket) {
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .matches("(?s)HTTP/1.1 (408|503).*");
            }
        }
    }

    private static Socket begin(String path, int length) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port());
        socket.setSoTimeout(30_000);
        socket.getOutputStream()
                .write("POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n{"
                        .formatted(path, Instances.KEY, length)
                        .getBytes(UTF_8));
        return socket;
    }

    private static boolean trickleUntilClosed(Socket socket) {
        try (socket) {
            while (true) {
                socket.getOutputStream().write(' ');
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            }
        } catch (IOException closed) {
            return true;
        }
    }

    private Reply post(String path, BodyPublisher body) {
        return board.api().send("POST", path, body);
    }

    private static List<CompletableFuture<Reply>> atOnce(int count, Supplier<Reply> request) {
        return Stream.generate(() -> inBackground(request)).limit(count).toList();
    }

    /** Counts the replies with this status, and asserts that all others say when to come back. */
    private static int countTaken(List<CompletableFuture<Reply>> sent, int status) {
        List<Reply> refused = sent.stream()
                .map(CompletableFuture::join)
                .filter(reply -> reply.status() != status)
                .toList();
        assertThat(refused).allSatisfy(reply -> {
            assertThat(reply.expect(503).code()).isEqualTo("unavailable");
            assertThat(reply.header("Retry-After")).matches("[1-9]\\d*");
        });
        return sent.size() - refused.size();
    }
}
