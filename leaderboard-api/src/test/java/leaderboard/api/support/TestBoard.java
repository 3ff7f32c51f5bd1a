package leaderboard.api.support;

import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.testkit.ApiClient.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import leaderboard.core.board.Board;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.testkit.Reply;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A board with a name of its own. Paths are relative to it, and JSON text is written with single quotes. */
public record TestBoard(String name) {
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final Set<TestBoard> CREATED = ConcurrentHashMap.newKeySet();

    /** Names a board without creating it. */
    public static TestBoard unused(String prefix) {
        TestBoard board = new TestBoard(prefix + "-" + COUNT.incrementAndGet());
        CREATED.add(board);
        return board;
    }

    /** It has ten shards unless the definition says otherwise, so that tests meet the merge. */
    public static TestBoard create(Object definition) {
        TestBoard board = unused("board");
        ObjectNode json = (ObjectNode)
                (body(definition) instanceof String text
                        ? Reply.JSON.readTree(text)
                        : Reply.JSON.valueToTree(definition));
        board.put("", json.has("shards") ? json : json.put("shards", 10)).expect(201);
        return board;
    }

    /** Deletes every board, and checks that none leaves a key behind, whatever was done to it. */
    public static void deleteAll() {
        List<TestBoard> boards = List.copyOf(CREATED);
        CREATED.clear();
        for (TestBoard board : boards) {
            assertThat(board.delete("?force=true").status()).isIn(204, 404);
        }
        boards.forEach(board -> assertThat(board.redisKeys()).isEmpty());
    }

    public String path() {
        return "/v1/boards/" + name;
    }

    public Reply get(String path) {
        return App.ADMIN.get(path() + path);
    }

    public JsonNode read(String path) {
        return get(path).expect(200).json();
    }

    public Reply post(String path) {
        return App.ADMIN.post(path() + path);
    }

    public Reply post(String path, Object body) {
        return App.ADMIN.post(path() + path, body(body));
    }

    public Reply put(String path, Object body) {
        return App.ADMIN.put(path() + path, body(body));
    }

    public Reply patch(String query, String body) {
        return App.ADMIN.patch(path() + query, body(body));
    }

    public Reply delete(String path) {
        return App.ADMIN.delete(path() + path);
    }

    public Reply submit(Object submission) {
        return post("/scores", submission);
    }

    public JsonNode score(String player, long score) {
        return submit(Map.of("player", player, "score", score)).expect(200).json();
    }

    /** Sends one batch, all of which must be taken. */
    public void submitAll(List<? extends Map<String, ?>> submissions) {
        List<JsonNode> items = submissions.stream()
                .<JsonNode>map(one -> Reply.JSON.<ObjectNode>valueToTree(one).put("board", name))
                .toList();
        assertHas(
                App.ADMIN
                        .post("/v1/scores", Map.of("submissions", items))
                        .expect(200)
                        .json(),
                "{'failed':0}");
    }

    /** Players p1 to pN, each with their number as score. */
    public void fill(int players) {
        submitAll(IntStream.rangeClosed(1, players)
                .mapToObj(n -> Map.of("player", "p" + n, "score", n))
                .toList());
    }

    public void ban(String player) {
        App.ADMIN.put(path() + "/bans/" + encode(player)).expect(200);
    }

    public JsonNode page(String period) {
        return read("/periods/" + period + "/entries?limit=1000");
    }

    /** The first thousand entries, each as {@code player=score}. */
    public List<String> standings(String period) {
        return page(period)
                .get("entries")
                .valueStream()
                .map(entry -> entry.get("player").asString() + "=" + entry.get("score"))
                .toList();
    }

    public String state(String period) {
        return page(period).get("state").asString();
    }

    public void close(String period) {
        post("/periods/" + period + "/close?force=true").expect(202);
    }

    public void archive(String period) {
        close(period);
        await().pollDelay(Duration.ZERO).atMost(Duration.ofMinutes(1)).until(() -> {
            App.sweep();
            return state(period).equals("archived");
        });
    }

    /** Seals a period without starting its copy. */
    public void seal(String period) {
        App.bean(Boards.class)
                .run(name, live -> live.sealer().seal(live.board().storedPeriod(period), Times.now(App.CLOCK)));
    }

    public Board current() {
        return App.bean(Boards.class).current(name);
    }

    public List<String> redisKeys() {
        return App.redisKeys("*:" + name + ":*");
    }

    /** Columns of this board's rows in a view; {@code rest} follows the filter on the board. */
    public List<List<String>> select(String columns, String view, String rest) {
        return App.DATABASE.sql("SELECT %s FROM %s WHERE board = '%s' %s".formatted(columns, view, name, rest));
    }

    /** This board's part of the whole event feed, read in small pages. */
    public List<JsonNode> events() {
        List<JsonNode> events = new ArrayList<>();
        JsonNode page = App.ADMIN.get("/v1/events?limit=2").expect(200).json();
        while (!page.get("events").isEmpty()) {
            page.get("events")
                    .valueStream()
                    .filter(event -> event.get("board").asString().equals(name))
                    .forEach(events::add);
            page = App.ADMIN
                    .get("/v1/events?limit=2&after=" + encode(page.get("next").asString()))
                    .expect(200)
                    .json();
        }
        return events;
    }

    private static Object body(Object body) {
        return body instanceof String text ? text.replace('\'', '"') : body;
    }

    /** Deletes all of the board's keys from Redis. */
    public void wipe() {
        App.REDIS.getKeys().deleteByPattern("*:" + name + ":*");
    }

    /** Changes the number of shards, and runs the job that carries that out. */
    public void reshard(int shards) {
        patch("", "{'shards':" + shards + "}").expect(200);
        App.maintain();
        assertHas(read("/stats"), "{'shards':" + shards + "}");
    }
}
