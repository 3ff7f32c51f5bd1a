package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Instances.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import tools.jackson.databind.JsonNode;

/** A board as one instance serves it. All of its scores are dated {@code at}, so a test may run over midnight. */
public record Board(ApiClient api, String name, Instant at) {
    public static final String ALLTIME = "alltime";

    /** A new board with all-time, monthly and daily periods. */
    public static Board create(ApiClient api) {
        return create(api, "{\"shards\": 10, \"cadences\": {\"alltime\": {}, \"monthly\": {}, \"daily\": {}}}");
    }

    public static Board create(ApiClient api, String definition) {
        var board = new Board(api, "b" + UUID.randomUUID(), Instant.now());
        api.put(board.path(""), definition).expect(201);
        return board;
    }

    /** The same board on another instance. */
    public Board on(ApiClient other) {
        return new Board(other, name, at);
    }

    public String path(String rest) {
        return "/v1/boards/" + name + rest;
    }

    public List<String> periods() {
        LocalDate day = LocalDate.ofInstant(at, ZoneOffset.UTC);
        return List.of(ALLTIME, "monthly:" + YearMonth.from(day), "daily:" + day);
    }

    /** A submission, for the caller to add to. */
    public Map<String, Object> submission(String player, long score) {
        return new HashMap<>(Map.of("player", player, "score", score, "at", at.toString()));
    }

    public Reply submit(Map<String, Object> submission) {
        return api.post(path("/scores"), submission);
    }

    public Reply submit(String player, long score) {
        return submit(submission(player, score));
    }

    public Reply submitAll(List<Map<String, Object>> submissions) {
        submissions.forEach(submission -> submission.put("board", name));
        return api.post("/v1/scores", Map.of("submissions", submissions));
    }

    /** The name of the Nth player that {@link #fill} adds, whose score is minus N: below any that a load writes. */
    public static String filler(int number) {
        return "filler-%05d".formatted(number);
    }

    /** Adds players 1 to {@code count} to the all-time period. */
    public void fill(int count) {
        List<Map<String, Object>> submissions = IntStream.rangeClosed(1, count)
                .mapToObj(number -> submission(filler(number), -number))
                .toList();
        submissions.forEach(submission -> submission.put("cadences", List.of(ALLTIME)));
        assertThat(submitAll(submissions).expect(200).json().path("failed").asInt())
                .isZero();
    }

    /** Asserts that the all-time period ranks exactly these first fillers, in order, with their scores. */
    public void assertRanksFillers(int count) {
        assertThat(entries(ALLTIME).stream()
                        .filter(entry -> entry.path("player").asString().startsWith("filler-"))
                        .map(entry -> entry.path("player").asString() + " " + entry.path("score")))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, count)
                        .mapToObj(number -> filler(number) + " " + -number)
                        .toList());
    }

    /** A read under a period, such as {@code read("alltime", "/players/ada")}. */
    public Reply read(String period, String rest) {
        return api.get(path("/periods/" + period + rest));
    }

    public Reply top(String period) {
        return read(period, "/entries?limit=1");
    }

    public JsonNode summary(String period) {
        return top(period).expect(200).json();
    }

    public boolean isArchived(String period) {
        return summary(period).path("state").asString().equals("archived");
    }

    public long score(String period, String player) {
        return read(period, "/players/" + player)
                .expect(200)
                .json()
                .at("/entry/score")
                .asLong();
    }

    /** Every ranked entry of a quiet period, after asserting that the ranks run from 1 with no gap. */
    public List<JsonNode> entries(String period) {
        List<JsonNode> entries = new ArrayList<>();
        JsonNode page;
        do {
            page = read(period, "/entries?limit=1000&offset=" + entries.size())
                    .expect(200)
                    .json();
            for (JsonNode entry : page.path("entries")) {
                entries.add(entry);
                assertThat(entry.path("rank").asInt()).isEqualTo(entries.size());
            }
        } while (page.has("next"));
        assertThat(entries).hasSize(page.path("ranked").asInt());
        return entries;
    }

    public Reply close(String period) {
        return api.post(path("/periods/" + period + "/close?force=true"));
    }

    public void awaitArchived(String period) {
        eventually().untilAsserted(() -> assertThat(isArchived(period)).isTrue());
    }

    /** Waits until the board has been rebuilt this often, and asserts that it is whole and agrees with its journal. */
    public void assertRebuilt(int times) {
        eventually().untilAsserted(() -> assertThat(eventTypes()).hasSizeGreaterThanOrEqualTo(times));
        assertWhole();
    }

    public void assertWhole() {
        eventually().untilAsserted(() -> api.post(path("/verify")).expect(200));
        assertThat(api.post(path("/verify"))
                        .expect(200)
                        .json()
                        .path("differences")
                        .asInt())
                .isZero();
        assertThat(summary(ALLTIME).has("incomplete")).isFalse();
        assertThat(eventTypes()).doesNotContain("data.lost");
    }

    public List<String> eventTypes() {
        return api.get("/v1/events?types=board.rebuilt,data.lost&board=" + name)
                .expect(200)
                .json()
                .path("events")
                .valueStream()
                .map(event -> event.path("type").asString())
                .toList();
    }

    /** The board's items in the event feed. */
    public List<JsonNode> events() {
        return api.get("/v1/events")
                .expect(200)
                .json()
                .path("events")
                .valueStream()
                .filter(event -> event.path("board").asString().equals(name))
                .toList();
    }
}
