package leaderboard.e2e.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import leaderboard.e2e.fault.Board;
import leaderboard.e2e.fault.Instances;
import leaderboard.testkit.RedisServer;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two instances post to one receiver on loopback, which has a path that works, one that redirects and one that hangs. */
class WebhookTest {
    private static final byte[] SECRET = "0123456789abcdef0123456789abcdef".getBytes(UTF_8);

    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile int status = 204;

    private record Post(String path, int status, String id, String timestamp, String signature, String body) {}

    @Test
    void eventsArriveSignedInOrderAndOnceThroughFailuresAndRestarts() throws Exception {
        HttpServer receiver =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::receive);
        receiver.setExecutor(Thread::startVirtualThread);
        receiver.start();
        try (RedisServer redis = RedisServer.start()) {
            Map<String, String> settings = settings(redis, receiver.getAddress().getPort());
            List<String> boards = new ArrayList<>();
            try (Service first = Instances.start(settings);
                    Service second = Instances.start(settings)) {
                archive(first, "other");
                for (int i = 0; i < 4; i++) {
                    boards.add(archive(i % 2 == 0 ? first : second, "prizes-" + i));
                }
                eventually().untilAsserted(() -> assertThat(delivered()).isEqualTo(boards));

                status = 500;
                boards.add(archive(first, "prizes-4"));
                boards.add(archive(first, "prizes-5"));
                eventually().untilAsserted(() -> checkFailures(second));
            }
            status = 200;
            try (Service again = Instances.start(settings)) {
                eventually().untilAsserted(() -> assertThat(delivered()).isEqualTo(boards));
                eventually()
                        .until(() -> !again.client()
                                .get("/v1/webhooks")
                                .json()
                                .at("/webhooks/0")
                                .has("lastError"));
            }
        } finally {
            ended.complete(true);
            receiver.stop(0);
        }
        assertThat(posts).noneMatch(post -> post.path.equals("/elsewhere")).allSatisfy(WebhookTest::checkSignature);
    }

    private static Map<String, String> settings(RedisServer redis, int port) {
        Map<String, String> settings = Instances.settings(redis.url(), Servers.newDatabase());
        List<String> paths = List.of("works?token=hidden", "redirects", "hangs");
        for (int i = 0; i < paths.size(); i++) {
            settings.put("LEADERBOARD_WEBHOOKS_" + i + "_URL", "http://127.0.0.1:" + port + "/" + paths.get(i));
            settings.put(
                    "LEADERBOARD_WEBHOOKS_" + i + "_SECRET",
                    "whsec_" + Base64.getEncoder().encodeToString(SECRET));
        }
        settings.put("LEADERBOARD_WEBHOOKS_0_BOARDS", "prizes-*");
        settings.put("LEADERBOARD_WEBHOOKS_1_TYPES", "*");
        settings.put("LEADERBOARD_WEBHOOK_TIMEOUT", "PT3S");
        return settings;
    }

    private static void checkFailures(Service service) {
        Reply reply = service.client().get("/v1/webhooks").expect(200);
        JsonNode webhooks = reply.json().get("webhooks");
        assertThat(webhooks.findValuesAsString("backlog")).containsExactly("2", "7", "7");
        assertThat(webhooks.findValuesAsString("lastError"))
                .containsExactly(
                        "The receiver answered 500",
                        "The receiver answered 307, and redirects are not followed",
                        "The receiver did not answer within PT3S");
        assertThat(reply.body()).doesNotContain("hidden");
        assertThat(service.client().get("/actuator/prometheus").body()).contains("leaderboard_webhooks_failing 3");
    }

    /** The signature is worked out here from the standard's text, and not with the library that made it. */
    private static void checkSignature(Post post) throws GeneralSecurityException {
        assertThat(post.signature).isEqualTo("v1," + hmac(post.id + "." + post.timestamp + "." + post.body));
        JsonNode body = Reply.JSON.readTree(post.body);
        assertThat(body.get("type").asString()).isEqualTo("period.archived");
        assertThat(body.at("/data/id").asString()).isEqualTo(post.id);
        assertThat(body.at("/data/cadence").asString()).isEqualTo("alltime");
    }

    private static String hmac(String text) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(SECRET, "HmacSHA256"));
        return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
    }

    private static String archive(Service service, String name) {
        Board board = new Board(service.client(), name, Instant.now());
        board.api().put(board.path(""), "{\"cadences\": {\"alltime\": {}}}").expect(201);
        board.submit("ada", 1).expect(200);
        board.api().post(board.path("/periods/alltime/close?force=true")).expect(202);
        eventually()
                .until(() -> !board.api()
                        .get("/v1/events?board=" + name)
                        .json()
                        .get("events")
                        .isEmpty());
        return name;
    }

    private List<String> delivered() {
        return posts.stream()
                .filter(post -> post.path.equals("/works") && post.status < 300)
                .map(post -> Reply.JSON.readTree(post.body).at("/data/board").asString())
                .toList();
    }

    private void receive(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        Function<String, String> header = exchange.getRequestHeaders()::getFirst;
        Post post = new Post(
                path,
                path.equals("/redirects") ? 307 : status,
                header.apply("webhook-id"),
                header.apply("webhook-timestamp"),
                header.apply("webhook-signature"),
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        posts.add(post);
        if (path.equals("/hangs")) {
            ended.join();
        }
        exchange.getResponseHeaders().add("Location", "/elsewhere");
        exchange.sendResponseHeaders(post.status, -1);
        exchange.close();
    }
}
