package leaderboard.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static leaderboard.api.support.Replies.assertHas;
import static leaderboard.api.support.Replies.assertProblem;
import static leaderboard.api.support.Replies.texts;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import leaderboard.api.support.App;
import leaderboard.api.support.ServiceTest;
import leaderboard.api.support.TestBoard;
import leaderboard.api.web.Route;
import leaderboard.testkit.ApiClient;
import leaderboard.testkit.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.env.Environment;
import tools.jackson.databind.JsonNode;

class RolesTest extends ServiceTest {
    private static final List<String> ROLES = List.of("read", "write", "admin");

    /** The least role of every route, and whether it needs a key for all boards. */
    static List<String> routes() {
        return """
                read GET /v1/boards
                read GET /v1/events
                write POST /v1/scores
                read GET ~
                admin PUT ~
                admin PATCH ~
                admin DELETE ~
                admin POST ~/trim
                admin GET ~/stats
                admin POST ~/accept-loss
                admin POST ~/snapshot
                admin POST ~/verify
                write POST ~/scores
                read GET ~/periods
                read GET ~/periods/{period}/entries
                read GET ~/periods/{period}/players/{player}
                read GET ~/periods/{period}/entries/stream
                read POST ~/periods/{period}/lookup
                read GET ~/periods/{period}/rank
                read GET ~/periods/{period}/percentiles
                read GET ~/periods/{period}/export
                read GET ~/periods/{period}/groups/{groupName}/entries
                read GET ~/periods/{period}/groups/{groupName}/entries/{value}
                read GET ~/periods/{period}/players/{player}/league
                write PUT ~/players/{player}/groups
                admin POST ~/periods/{period}/close
                read GET ~/players/{player}
                read GET ~/players/{player}/history
                read GET ~/players/{player}/profile
                write PUT ~/players/{player}/profile
                write DELETE ~/players/{player}/profile
                admin DELETE ~/players/{player}
                admin POST ~/players/{player}/erase
                admin GET ~/bans
                admin PUT ~/bans/{player}
                admin GET ~/bans/{player}
                read GET ~/players/{player}/submissions
                admin POST ~/void
                admin POST ~/periods/{period}/amend
                read GET ~/periods/{period}/amendments/{revision}
                read GET /v1/games/{game}/players
                read GET /v1/games/{game}/players/{player}
                read GET /v1/games/{game}/players/{player}/profile
                write PUT /v1/games/{game}/players/{player}/profile all-boards
                write DELETE /v1/games/{game}/players/{player}/profile all-boards
                admin POST /v1/games/{game}/players/{player}/erase all-boards
                admin GET /v1/games/{game}/bans
                admin GET /v1/games/{game}/bans/{player}
                admin PUT /v1/games/{game}/bans/{player} all-boards
                admin DELETE /v1/games/{game}/bans/{player} all-boards
                read GET /v1/me
                admin GET /v1/keys all-boards
                admin POST /v1/keys all-boards
                admin DELETE /v1/keys/{name} all-boards
                admin GET /v1/audit
                admin GET /v1/webhooks all-boards
                admin DELETE ~/bans/{player}
                admin GET ~/imports
                admin POST ~/imports
                """.replace("~", "/v1/boards/{board}").lines().toList();
    }

    @Test
    void theTableHasEveryRoute() {
        Stream<String> served = App.controllers().stream()
                .flatMap(controller -> Stream.of(controller.getClass().getDeclaredMethods()))
                .flatMap(method -> Stream.ofNullable(method.getAnnotation(Route.class)))
                .map(route -> route.method() + " " + route.path() + (route.allBoards() ? " all-boards" : ""));
        assertThat(served)
                .containsExactlyInAnyOrderElementsOf(
                        routes().stream().map(row -> row.split(" ", 2)[1]).toList());
    }

    @ParameterizedTest
    @MethodSource("routes")
    void aRouteNeedsItsRoleAndAMatchingPattern(String row) {
        String[] route = row.split(" ", -1);
        assertProblem(call(App.ANONYMOUS, route, "game1-x"), 401, "unauthorized");
        assertProblem(call(App.ANONYMOUS.withKey("wrong"), route, "game1-x"), 401, "unauthorized");
        for (String role : ROLES) {
            ApiClient scoped = App.ANONYMOUS.withKey(role + "-game1-key");
            for (ApiClient client : List.of(App.ANONYMOUS.withKey(role + "-key"), scoped)) {
                Reply reply = call(client, route, client.equals(scoped) ? "game1-x" : "other");
                if (ROLES.indexOf(role) < ROLES.indexOf(route[0]) || (route.length > 3 && client.equals(scoped))) {
                    assertProblem(reply, 403, "forbidden");
                } else {
                    assertThat(reply.status()).as("%s: %s", role, reply.body()).isIn(200, 400, 404, 415);
                }
            }
            if (route[2].contains("{board}")) {
                assertProblem(call(scoped, route, "xgame1-x"), 403, "forbidden");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("routes")
    void aRouteThatTakesNoBodyRefusesOne(String row) {
        String[] route = row.split(" ", -1);
        boolean takesOne = (route[1] + " " + route[2])
                .matches("P.*/(scores|lookup|imports|profile|groups|void|amend|keys|bans/.*|\\{board})");
        BodyPublisher sized = BodyPublishers.ofString("[]");
        for (BodyPublisher body : List.of(sized, BodyPublishers.fromPublisher(sized))) {
            Reply reply = App.ADMIN.send(route[1], path(route, "none"), body);
            assertThat(reply.status() == 400 && reply.body().contains("takes no body"))
                    .as(reply.body())
                    .isEqualTo(!takesOne);
        }
    }

    @Test
    void patternsFilterListsEventsAndBatches() {
        TestBoard mine = TestBoard.unused("game1");
        TestBoard other = TestBoard.unused("game0");
        for (TestBoard board : List.of(other, mine)) {
            board.put("", "{}").expect(201);
            board.fill(1);
            board.archive("alltime");
        }
        ApiClient scoped = App.ANONYMOUS.withKey("write-game1-key");
        assertThat(texts(scoped.get("/v1/boards?limit=1").json().get("boards"), "id"))
                .containsExactly(mine.name());
        assertThat(texts(scoped.get("/v1/events").json().get("events"), "board"))
                .containsExactly(mine.name());
        JsonNode batch = scoped.post(
                        "/v1/scores",
                        Map.of(
                                "submissions",
                                Stream.of(other, mine)
                                        .map(board -> Map.of("board", board.name(), "player", "p1", "score", 1))
                                        .toList()))
                .json();
        assertHas(batch.at("/results/0/error"), "{'status':403,'code':'forbidden'}");
        assertThat(other.standings("daily")).containsExactly("p1=1");
        assertThat(mine.standings("daily")).containsExactly("p1=2");
    }

    @Test
    void aConnectionOutlivesARefusedBody() throws IOException {
        int port = App.bean(Environment.class).getRequiredProperty("local.server.port", Integer.class);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String head = "POST /v1/scores HTTP/1.1\r\nHost: localhost\r\nContent-Length: 200000\r\n";
            String body = "\r\n" + " ".repeat(200_000);
            socket.getOutputStream().write((head + body + head + "Connection: close\r\n" + body).getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8).split("HTTP/1.1 401", -1))
                    .hasSize(3);
        }
    }

    @Test
    void healthIsPublicAndMetricsAreNot() {
        App.ANONYMOUS.get("/actuator/health/readiness").expect(200);
        App.ANONYMOUS.get("/actuator/prometheus").expect(401);
        App.ANONYMOUS.get("/actuator/health/../prometheus").expect(401);
        App.ANONYMOUS.withKey("read-key").get("/actuator/prometheus").expect(200);
    }

    /** The board does not exist and the body is no definition, so a call that is let in changes nothing. */
    private static Reply call(ApiClient client, String[] route, String board) {
        return client.send(
                route[1],
                path(route, board),
                route[1].startsWith("P") ? BodyPublishers.ofString("[]") : BodyPublishers.noBody());
    }

    private static String path(String[] route, String board) {
        return route[2].replace("{board}", board)
                .replace("{period}", "alltime")
                .replace("{player}", "ada")
                .replaceAll("\\{\\w+}", "2");
    }
}
