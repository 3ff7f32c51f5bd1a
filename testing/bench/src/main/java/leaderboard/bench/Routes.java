package leaderboard.bench;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Request;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.Players;
import leaderboard.testkit.ApiClient;

/** The requests of {@link RoutesSuite}. */
final class Routes {
    private static final String PROFILE = "{\"nickname\":\"Ada\",\"avatar\":\"/avatars/ada.png\"}";
    private static final String EXTRAS = ",\"metadata\":{\"level\":7},\"profile\":" + PROFILE;

    /** Reads of one period, which a live and an archived board both answer. */
    static final List<Operation> READS = List.of(
            Operation.RANK,
            Operation.NEIGHBOURS,
            Operation.TOP,
            Operation.RANDOM_PAGE,
            read("100 rows at half the board", board -> "/entries?" + middle(board)),
            read("Competition ranks at half the board", board -> "/entries?ranking=competition&" + middle(board)),
            read("A player's competition rank", board -> player(board) + "?ranking=competition"),
            new Operation("Next page by cursor", board -> cursor(board, "next")),
            new Operation("Previous page by cursor", board -> cursor(board, "previous")),
            read("100 rows of a score range", board -> "/entries?minScore=1&maxScore=" + anyScore(board)),
            read("100 rows of a reward", _ -> "/entries?reward=silver"),
            read("Top 100 with profiles and metadata", _ -> "/entries?include=profile,metadata"),
            new Operation("Top 100, not modified", Routes::notModified),
            new Operation("Lookup of 50 friends", board -> board.friends(50, "")),
            new Operation("Lookup of 50 friends, no ranks", board -> board.friends(50, "?ranks=false")),
            read("Neighbours of a score", board -> "/rank?around=5&score=" + anyScore(board)),
            read("Rank of a score", board -> "/rank?score=" + anyScore(board)),
            read("Percentiles", _ -> "/percentiles?top=1,10,50"));

    /** Hundreds of these at once are overload, which the service refuses. */
    static final List<Operation> HEAVY =
            List.of(new Operation("Lookup of 1,000 friends", board -> board.friends(1_000, "")));

    /** These need a board with an archived period. */
    static final List<Operation> HISTORY = List.of(
            call("A player's history", board -> Request.get(board.path() + player(board) + "/history")),
            call("List periods", board -> Request.get(board.path() + "/periods")));

    static final List<Operation> STANDINGS =
            List.of(call("A player's standings", board -> Request.get(board.path() + player(board))));

    /** In an order in which none spoils the board for the next. */
    static final List<Operation> OTHERS = List.of(
            call("Read a definition", board -> Request.get(board.path())),
            call("List boards", _ -> Request.get("/v1/boards")),
            call("Statistics", board -> Request.get(board.path() + "/stats")),
            call("Events", _ -> Request.get("/v1/events")),
            call("List imports", board -> Request.get(board.path() + "/imports")),
            call("Metrics", _ -> Request.get("/actuator/prometheus")),
            call("Read a profile", board -> Request.get(board.path() + "/players/" + Players.id(0) + "/profile")),
            call("Set a profile", board -> Request.json("PUT", board.path() + player(board) + "/profile", PROFILE)),
            call("Delete a profile", board -> Request.of("DELETE", board.path() + player(board) + "/profile")),
            submit("Submit with an id", "", () -> ",\"id\":\"" + UUID.randomUUID() + "\""),
            submit("Submit and get the rank", "?rank=true", () -> ""),
            submit("Submit with metadata and a profile", "", () -> EXTRAS),
            submit("Submit a best score", "", () -> ",\"operator\":\"best\""),
            new Operation("Top 100 with topCacheFor", Routes::cachedTop),
            new Operation("Ban, and lift the ban", Routes::banAndLift),
            call("List bans", board -> Request.get(board.path() + "/bans")),
            call("Remove a player", board -> Request.of("DELETE", board.path() + player(board))),
            call("Erase a player", board -> Request.of("POST", board.path() + player(board) + "/erase")));

    private Routes() {}

    /** Gives a board the rewards that the reads ask for. */
    static Board withRewards(Board board) {
        var gold = Map.of("name", "gold", "toRank", 3);
        new Admin(board).configure(Map.of("rewards", List.of(gold, Map.of("name", "silver", "topPercent", 50))));
        return board;
    }

    /** Gives the top 100 and the first player a profile and metadata, and a few points with them. */
    static Board withProfiles(Board board) {
        Stream<String> top = new Admin(board)
                .page("limit=100")
                .path("entries")
                .valueStream()
                .map(entry -> entry.path("player").asString());
        board.addPoints(Stream.concat(top, Stream.of(Players.id(0))), EXTRAS);
        return board;
    }

    private static Operation read(String name, Function<Board, String> rest) {
        return new Operation(name, board -> board.read(() -> rest.apply(board)));
    }

    private static Operation call(String name, Function<Board, Request> request) {
        return new Operation(name, board -> new Load(board.target(), () -> request.apply(board), ""));
    }

    private static Operation submit(String name, String query, Supplier<String> fields) {
        return new Operation(name, board -> board.submit(query, board.players()::anyId, fields));
    }

    private static String player(Board board) {
        return "/players/" + board.players().anyId();
    }

    private static int anyScore(Board board) {
        return board.players().score(board.players().anyNumber());
    }

    private static String middle(Board board) {
        return "offset=" + board.players().count() / 2;
    }

    private static Load cursor(Board board, String direction) {
        String cursor = new Admin(board).page(middle(board)).path(direction).asString("");
        String rest = "/entries?cursor=" + ApiClient.encode(cursor);
        return board.read(() -> rest);
    }

    private static Load notModified(Board board) {
        String path = board.periodPath() + "/entries";
        String tag = board.target().client().get(path).expect(200).header("ETag");
        return new Load(board.target(), () -> Request.get(path).with("If-None-Match", tag), "");
    }

    private static Load cachedTop(Board board) {
        new Admin(board).patch(Map.of("topCacheFor", "PT1S"));
        return board.top();
    }

    private static Load banAndLift(Board board) {
        var sent = new AtomicInteger();
        Supplier<Request> requests = () -> {
            int turn = sent.getAndIncrement();
            String player = Players.id(turn / 2 % board.players().count());
            return Request.of(turn % 2 == 0 ? "PUT" : "DELETE", board.path() + "/bans/" + player);
        };
        return new Load(board.target(), requests, "");
    }
}
