package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** A server on loopback that gives scripted replies, and repeats the last one. */
final class FakeService implements AutoCloseable {
    static final String KEY = "a-secret-key";
    static final String RECEIPT = "{\"player\": \"ada\", \"duplicate\": false, \"periods\": []}";

    record Request(String uri, String body, long nanos) {
        List<JsonNode> items() {
            return Json.read(body.getBytes(UTF_8), JsonNode.class)
                    .path("submissions")
                    .valueStream()
                    .toList();
        }
    }

    interface Answer {
        void give(HttpExchange exchange, Request request) throws IOException, InterruptedException;
    }

    final List<Request> requests = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    FakeService(Answer... script) throws IOException {
        var calls = new AtomicInteger();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                var request = new Request(
                        exchange.getRequestURI().toString(),
                        new String(exchange.getRequestBody().readAllBytes(), UTF_8),
                        System.nanoTime());
                requests.add(request);
                script[Math.min(calls.getAndIncrement(), script.length - 1)].give(exchange, request);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
        });
        server.start();
    }

    static Answer reply(int status, String body) {
        return (exchange, request) -> {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
            exchange.getResponseBody().flush();
        };
    }

    /** Sends the start of a reply, and then nothing more. */
    static Answer stall(String start) {
        return (exchange, request) -> {
            reply(200, start).give(exchange, request);
            Thread.sleep(Long.MAX_VALUE);
        };
    }

    static Answer retryAfter(int status, int seconds) {
        return (exchange, request) -> {
            exchange.getResponseHeaders().add("Retry-After", String.valueOf(seconds));
            reply(status, problem(status, "busy")).give(exchange, request);
        };
    }

    static Answer acceptBatch() {
        return (exchange, request) -> results(
                        Collections.nCopies(request.items().size(), RECEIPT).toArray(String[]::new))
                .give(exchange, request);
    }

    static Answer results(String... results) {
        return reply(200, "{\"results\": [" + String.join(",", results) + "]}");
    }

    static String problem(int status, String code) {
        return "{\"status\": " + status + ", \"code\": \"" + code + "\", \"detail\": \"A reason\"}";
    }

    LeaderboardClient.Builder builder() {
        return LeaderboardClient.builder(
                "http://localhost:" + server.getAddress().getPort() + "/", KEY);
    }

    LeaderboardClient client() {
        return builder().build();
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
