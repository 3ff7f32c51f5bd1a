package leaderboard.e2e.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** Streams from an instance with the smallest heap. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StreamTest {
    @AutoClose
    private static final RedisServer REDIS = RedisServer.start();

    @AutoClose
    private static final Service SERVICE = Instances.start(Instances.settings(REDIS.url(), Servers.newDatabase()));

    private final Board board = Board.create(SERVICE.client(), "{\"cadences\": {\"alltime\": {}}}");
    private final List<Socket> sockets = new ArrayList<>();

    @AfterEach
    void closeSockets() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void aPageComesAtOnceAndThenOnlyWhenItHasChanged() throws IOException {
        board.submit("ada", 5).expect(200);
        board.submit("lin", 1).expect(200);
        BufferedReader stream = open("limit=1&every=PT0.1S", Instances.KEY);
        assertThat(next(stream, "page").at("/entries/0/score").asInt()).isEqualTo(5);
        board.submit("lin", 1).expect(200);
        LockSupport.parkNanos(Duration.ofMillis(600).toNanos());
        board.submit("lin", 7).expect(200);
        assertThat(next(stream, "page").at("/entries/0/score").asInt()).isEqualTo(9);

        board.api().delete(board.path("?force=true")).expect(204);
        assertThat(next(stream, "problem").get("code").asString()).isEqualTo("board-not-found");
        assertThat(stream.lines()).noneMatch(line -> line.startsWith("data:"));
    }

    @Test
    void aMistakeIsAnOrdinaryReply() {
        board.api().get(board.path("/periods/daily/entries/stream")).expect(404);
        board.api()
                .get(board.path("/periods/alltime/entries/stream?every=PT0S"))
                .expect(400);
    }

    @Test
    void aRevokedKeyEndsItsStreams() throws IOException {
        String key = board.api()
                .post("/v1/keys", Map.of("name", "viewer", "role", "read"))
                .expect(201)
                .json()
                .get("key")
                .asString();
        BufferedReader stream = open("every=PT1H", key);
        next(stream, "page");
        board.api().delete("/v1/keys/viewer").expect(204);
        assertThat(next(stream, "problem").get("status").asInt()).isEqualTo(401);
    }

    @Test
    @Order(1)
    void aReaderThatStopsReadingIsDropped() throws IOException {
        board.submitAll(IntStream.range(0, 500)
                        .mapToObj(number -> {
                            Map<String, Object> submission = board.submission("p" + number, 1);
                            submission.put("profile", Map.of("text", "x".repeat(2000)));
                            return submission;
                        })
                        .toList())
                .expect(200);
        open("limit=500&include=profile&every=PT0.1S", Instances.KEY);
        eventually().until(() -> openStreams() == 1);
        eventually().until(() -> {
            board.submit("p0", 1).expect(200);
            return openStreams() == 0;
        });
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void streamsHaveTheirOwnRoomAndEndWithTheInstance() throws IOException {
        List<BufferedReader> streams = new ArrayList<>();
        BufferedReader last = open("limit=1", Instances.KEY);
        while (last.readLine().contains("200")) {
            streams.add(last);
            last = open("limit=1", Instances.KEY);
        }
        assertThat(streams).hasSizeBetween(100, 300);
        board.submit("ada", 1).expect(200);
        for (BufferedReader stream : streams) {
            next(stream, "page");
            assertThat(next(stream, "page").get("total").asInt()).isEqualTo(1);
        }
        SERVICE.terminate();
        assertThat(SERVICE.log()).doesNotContain("Graceful shutdown aborted");
        assertThat(streams.getFirst().lines()).noneMatch(line -> line.startsWith("data:"));
    }

    /** Asks in HTTP/1.0, whose reply is not cut into chunks. */
    private BufferedReader open(String query, String key) throws IOException {
        Socket socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(20_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), SERVICE.port()));
        socket.getOutputStream()
                .write("GET %s HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n"
                        .formatted(board.path("/periods/alltime/entries/stream?" + query), key)
                        .getBytes(UTF_8));
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    private static JsonNode next(BufferedReader stream, String event) throws IOException {
        assertThat(stream.lines().filter(line -> line.startsWith("event:")).findFirst())
                .contains("event: " + event);
        return Reply.JSON.readTree(stream.readLine().substring("data: ".length()));
    }

    private double openStreams() {
        return board.api()
                .get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith("leaderboard_streams "))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.indexOf(' '))))
                .sum();
    }
}
