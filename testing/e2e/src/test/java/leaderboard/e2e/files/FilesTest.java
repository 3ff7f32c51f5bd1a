package leaderboard.e2e.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Project;
import leaderboard.testkit.Reply;
import leaderboard.testkit.Servers;
import leaderboard.testkit.Service;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Imports and exports over HTTP, in the heap that the documentation promises is enough. */
class FilesTest {
    private static final String KEY = "files-test-admin-key-0123456789";
    private static final String CSV = "text/csv";
    private static final String NDJSON = "application/x-ndjson";
    private static final String SET = "/imports?operator=set&cadences=alltime";
    private static final String INCREMENT = "/imports?operator=increment&cadences=alltime";
    private static final String EXPORT = "/periods/alltime/export";
    private static final List<String> PLAYERS =
            List.of("=1+1", "'=1+1", "-3", "@a", "a;+b", "'tis", "a,\"b\"", "Éder", "Eder", "😀", "007", "1.2E+15");

    private static Service service;
    private static ApiClient api;

    @BeforeAll
    static void start() {
        Map<String, String> environment = new HashMap<>(Servers.newDatabase().environment());
        environment.put("LEADERBOARD_REDIS_URL", Servers.redisUrl());
        environment.put("LEADERBOARD_ADMIN_KEY", KEY);
        environment.put("LEADERBOARD_JOBS_SWEEP_EVERY", "PT1S");
        service = Service.start(Project.jar(), environment, "-Xmx256m");
        api = service.client();
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @AfterEach
    void noScratchFileIsLeftOnDiskOrOpen() {
        await().ignoreExceptions().until(() -> scratchFiles().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"order\": \"asc\", \"operator\": \"best\", \"decimals\": 9, \"tieBreak\": \"joined\"}",
                "{\"tieBreak\": \"given\", \"cadences\": {\"alltime\": {\"rewards\": [{\"name\": \"a\", \"toRank\": 2}]}}}",
                "{\"subscores\": [{\"name\": \"rank\", \"order\": \"asc\"}, {\"name\": \"wins\", \"order\": \"desc\"}]}",
                "{\"decimals\": 2, \"components\": [\"x\", \"y\"]}"
            })
    void anExportRebuildsItsBoard(String definition) {
        String board = played(definition);
        String entries = export(board, NDJSON);
        assertThat(entries).hasLineCount(PLAYERS.size()).contains("\"metadata\":{");

        String copy = board(definition);
        send(copy + SET, NDJSON, entries).expect(200);
        assertThat(export(copy, NDJSON)).isEqualTo(entries);

        String csv = export(board, CSV);
        assertThat(csv).contains(",'=1+1,", ",'-3,", ",'@a,", ",'tis,").containsPattern(",-\\d");
        String csvCopy = board(definition);
        send(csvCopy + SET, CSV, csv).expect(200);
        assertThat(export(csvCopy, NDJSON)).isEqualTo(entries.replaceAll(",\"metadata\":\\{.*?}", ""));
    }

    @Test
    void onlyARestoredEntryMayLieOutsideTheBounds() {
        String definition = "{\"minScore\": -5, \"maxScore\": 5}";
        String board = board(definition);
        send(board + INCREMENT, CSV, "player,score\na,5\na,5\nb,-5\nb,-5").expect(200);
        String entries = export(board, NDJSON);
        assertThat(entries).contains("\"score\":10,", "\"score\":-10,");

        String copy = board(definition);
        assertThat(send(copy + INCREMENT, NDJSON, entries).expect(400).body()).contains("maxScore");
        assertThat(send(copy + SET.replace("set", "best"), NDJSON, entries)
                        .expect(400)
                        .body())
                .contains("maxScore");
        assertThat(send(copy + SET, CSV, "player,score\nb,-10").expect(400).body())
                .contains("minScore");
        send(copy + SET, NDJSON, entries).expect(200);
        assertThat(export(copy, NDJSON)).isEqualTo(entries);

        api.post(
                        board("{\"tieBreak\": \"given\", \"maxScore\": 5}") + "/scores",
                        Map.of("player", "a", "score", 10, "operator", "set", "tieTime", "2020-01-01T00:00:00Z"))
                .expect(422);
    }

    @Test
    void anExportIncludesProfilesOnRequestButNotAsCsv() {
        String board = played("{}");
        api.put(board + "/players/007/profile", Map.of("nickname", "Bond")).expect(200);
        String path = board + EXPORT + "?include=profile,metadata";
        String profile = ",\"profile\":{\"nickname\":\"Bond\"}";
        String entries = api.get(path).expect(200).body();
        assertThat(entries.lines().filter(line -> line.contains(profile)))
                .singleElement()
                .asString()
                .contains("\"007\"");
        assertThat(entries.replace(profile, "")).isEqualTo(export(board, NDJSON));
        assertThat(api.withHeader("Accept", CSV).get(path).expect(400).body()).contains("include", NDJSON);
    }

    @Test
    void trimmedPlayersAreExportedWithNoRank() {
        String board = played("{\"cadences\": {\"alltime\": {\"maxRanked\": 3}}}");
        String ranked = export(board, NDJSON);
        api.post(board + "/trim").expect(200);
        String trimmed = export(board, NDJSON);
        assertThat(trimmed.lines().filter(line -> line.contains("\"rank\":null")))
                .hasSize(PLAYERS.size() - 3);
        String copy = board("{}");
        send(copy + SET, NDJSON, trimmed).expect(200);
        assertThat(export(copy, NDJSON).replaceAll("\"rank\":\\w+", ""))
                .isEqualTo(ranked.replaceAll("\"rank\":\\w+", ""));
    }

    @Test
    void aFileIsTheSameImportZippedOrNot() throws IOException {
        String board = board("{}");
        String file = "player,score\na,5\nb,1\na,5\n";
        api.put(board + "/bans/b").expect(200);
        var zipped = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(zipped)) {
            out.write(file.getBytes(UTF_8));
        }
        JsonNode first = api.withHeader("Content-Type", CSV)
                .withHeader("Content-Encoding", "gzip")
                .send("POST", board + INCREMENT, BodyPublishers.ofByteArray(zipped.toByteArray()))
                .expect(200)
                .json();
        JsonNode second = send(board + INCREMENT, CSV, file).expect(200).json();
        assertThat(first.toString()).contains("\"rows\":3", "\"rejected\":1", "\"duplicate\":false");
        assertThat(second.toString()).isEqualTo(first.toString().replace("false", "true"));
        assertThat(export(board, NDJSON)).hasLineCount(1).contains("\"score\":10,");
    }

    @Test
    void keysNameImportsWhichAreListedNewestFirst() {
        String board = board("{}");
        String file = "player,score\na,5\n";
        keyed("one", board + INCREMENT, file).expect(200);
        keyed("two", board + INCREMENT, file).expect(200);
        assertThat(keyed("two", board + SET, file).code()).isEqualTo("id-reused");
        assertThat(keyed("two", board + INCREMENT, file + "b,1").code()).isEqualTo("id-reused");
        assertThat(export(board, NDJSON)).hasLineCount(1).contains("\"score\":10,");

        Reply newest = api.get(board + "/imports?limit=1");
        assertThat(newest.body()).contains("\"two\"", "\"state\":\"done\"", "\"processed\":1");
        String cursor = newest.json().get("next").asString();
        assertThat(api.get(board + "/imports?cursor=" + cursor).body())
                .contains("\"one\"")
                .doesNotContain("\"two\"", "next");
    }

    @Test
    void anImportCutOffAndSentAgainCountsEachRowOnce() throws IOException {
        String board = board("{}");
        String file = "player,score\n" + lines(30_000, i -> "p" + i % 100 + ",1");
        try (var _ = upload(board + INCREMENT, file.length(), file.substring(0, file.length() / 2))) {
            await().ignoreExceptions().until(() -> !scratchFiles().isEmpty());
        }
        await().ignoreExceptions().until(() -> scratchFiles().isEmpty());
        assertThat(export(board, NDJSON)).isEmpty();

        try (var _ = upload(board + INCREMENT, file.length(), file)) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(5))
                    .until(() ->
                            !api.get(board + "/imports").json().get("imports").isEmpty());
        }
        send(board + INCREMENT, CSV, file).expect(200);
        assertThat(export(board, NDJSON).lines()).hasSize(100).allMatch(line -> line.contains("\"score\":300,"));
    }

    @Test
    void aHopelessImportIsRefusedBeforeItsBodyArrives() throws IOException {
        String board = board("{}");
        assertThat(statusWithoutBody(board + SET, 9L << 30)).isEqualTo("HTTP/1.1 413");
        assertThat(statusWithoutBody(board + "/imports", 100)).isEqualTo("HTTP/1.1 400");
        assertThat(statusWithoutBody("/v1/boards/none" + SET, 100)).isEqualTo("HTTP/1.1 404");
    }

    @Test
    void anExportOutlivesArchivingButNotDeletionWhichTheClientSees() throws IOException {
        String board = board("{\"cadences\": {\"alltime\": {}}}");
        // Larger than the sockets' buffers, so that the service has to wait for the reader.
        String padding = "x".repeat(1000);
        String file = lines(
                12_000,
                i -> "{\"player\":\"p%d\",\"score\":%d,\"metadata\":{\"m\":\"%s\"}}".formatted(i, i % 50, padding));
        send(board + SET, NDJSON, file).expect(200);
        byte[] live = export(board, NDJSON).getBytes(UTF_8);

        try (InputStream export = download(board + EXPORT)) {
            api.post(board + "/periods/alltime/close?force=true").expect(202);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> api.get(board + "/periods").body().contains("archived"));
            assertThat(export).hasBinaryContent(live);
        }
        try (InputStream export = download(board + EXPORT)) {
            api.delete(board + "?force=true").expect(204);
            assertThatThrownBy(export::readAllBytes).isInstanceOf(IOException.class);
        }
        assertThat(api.get(board + EXPORT).code()).isEqualTo("board-not-found");
    }

    private static String board(String definition) {
        String path = "/v1/boards/" + UUID.randomUUID();
        api.put(path, Reply.JSON.readTree(definition)).expect(201);
        return path;
    }

    /** A board on which each of the players has scored twice. */
    private static String played(String definition) {
        String board = board(definition);
        Random random = new Random(6);
        for (int i = 0; i < 2 * PLAYERS.size(); i++) {
            Map<String, Object> score = new HashMap<>(Map.of(
                    "player", PLAYERS.get(i % PLAYERS.size()),
                    "score", random.nextInt(-3, 3) + (definition.contains("decimals") ? ".25" : ""),
                    "metadata", Map.of("round", i)));
            if (definition.contains("given")) {
                score.put("tieTime", random.nextInt(1000, 9999) + "-01-01T00:00:00.000001Z");
            } else if (definition.contains("subscores")) {
                score.put("subscores", Map.of("rank", random.nextLong() / 2, "wins", i));
            } else if (definition.contains("components")) {
                score.put("component", random.nextBoolean() ? "x" : "y");
            }
            api.post(board + "/scores", score).expect(200);
        }
        return board;
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static Reply send(String path, String type, String file) {
        return api.withHeader("Content-Type", type).send("POST", path, BodyPublishers.ofString(file));
    }

    private static Reply keyed(String key, String path, String file) {
        return api.withHeader("Idempotency-Key", key)
                .withHeader("Content-Type", CSV)
                .send("POST", path, BodyPublishers.ofString(file));
    }

    private static String export(String board, String type) {
        return api.withHeader("Accept", type).get(board + EXPORT).expect(200).body();
    }

    private static InputStream download(String path) throws IOException {
        var connection = URI.create(service.url() + path).toURL().openConnection();
        connection.setRequestProperty("Authorization", "Bearer " + KEY);
        return connection.getInputStream();
    }

    /** Starts a request that announces {@code length} bytes of CSV and sends these. */
    private static Socket upload(String path, long length, String sent) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port());
        socket.setSoTimeout(20_000);
        String head = "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + KEY
                + "\r\nContent-Type: text/csv\r\nContent-Length: " + length + "\r\n\r\n";
        socket.getOutputStream().write((head + sent).getBytes(UTF_8));
        return socket;
    }

    private static String statusWithoutBody(String path, long length) throws IOException {
        try (Socket socket = upload(path, length, "")) {
            return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
        }
    }

    /** Those in the service's temporary directory, and those that it holds open with no name. */
    private static List<String> scratchFiles() throws IOException {
        try (Stream<Path> named = Files.list(service.logFile().getParent());
                Stream<Path> open = Files.list(Path.of("/proc/" + service.pid() + "/fd"))) {
            List<Path> files = new ArrayList<>(named.toList());
            for (Path descriptor : open.toList()) {
                files.add(Files.readSymbolicLink(descriptor));
            }
            return files.stream()
                    .map(Path::toString)
                    .filter(name -> name.matches(".*/leaderboard-\\d+\\.tmp.*"))
                    .toList();
        }
    }
}
