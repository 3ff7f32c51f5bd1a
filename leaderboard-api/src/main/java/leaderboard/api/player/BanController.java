package leaderboard.api.player;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.board.Ban;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.player.Bans;
import leaderboard.service.player.GamePlayers;
import leaderboard.service.ranking.EntryJson;
import tools.jackson.core.JsonGenerator;

@Routes
final class BanController {
    private final Bans bans;
    private final GamePlayers games;

    BanController(Bans bans, GamePlayers games) {
        this.bans = bans;
        this.games = games;
    }

    @Route(method = "PUT", path = "/v1/boards/{board}/bans/{player}", role = Role.ADMIN, body = true)
    void ban(Exchange http) {
        reply(http, ban(http, http::board), List.of(http.board()));
    }

    @Route(method = "GET", path = "/v1/boards/{board}/bans/{player}", role = Role.ADMIN)
    void getBan(Exchange http) {
        reply(http, find(http, http.board()), List.of(http.board()));
    }

    @Route(method = "DELETE", path = "/v1/boards/{board}/bans/{player}", role = Role.ADMIN)
    void liftBan(Exchange http) {
        bans.lift(http.board(), http.player());
        http.replyEmpty();
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/bans",
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    void listBans(Exchange http) {
        list(http, http.board());
    }

    @Route(method = "PUT", path = "/v1/games/{game}/bans/{player}", role = Role.ADMIN, body = true, allBoards = true)
    void banFromGame(Exchange http) {
        reply(http, ban(http, () -> games.boardToChange(http.variable("game"))), boardsOfGame(http));
    }

    @Route(method = "GET", path = "/v1/games/{game}/bans/{player}", role = Role.ADMIN)
    void getGameBan(Exchange http) {
        reply(http, find(http, game(http)), boardsOfGame(http));
    }

    @Route(method = "DELETE", path = "/v1/games/{game}/bans/{player}", role = Role.ADMIN, allBoards = true)
    void liftGameBan(Exchange http) {
        bans.lift(game(http), http.player());
        http.replyEmpty();
    }

    @Route(
            method = "GET",
            path = "/v1/games/{game}/bans",
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    void listGameBans(Exchange http) {
        list(http, game(http));
    }

    private String game(Exchange http) {
        return games.boardToRead(http.variable("game"), http.grant()::covers);
    }

    private List<String> boardsOfGame(Exchange http) {
        return games.boardsOf(http.variable("game"), http.grant()::covers);
    }

    private Bans.Found find(Exchange http, String board) {
        return bans.find(board, http.player())
                .orElseThrow(() -> Problem.Code.PLAYER_NOT_FOUND.because(
                        "player " + Problem.quote(http.player()) + " is not banned"));
    }

    private Bans.Found ban(Exchange http, Supplier<String> board) {
        Field body = Field.root(http.optionalJson()).only(List.of("reason", "until"));
        String name = board.get();
        Bans.Found made = bans.ban(
                name,
                http.player(),
                body.get("reason").orNull(Field::text),
                body.get("until").orNull(Field::time),
                http.grant().name());
        // With this noted, the record stays even if the reply cannot be put together.
        http.noteChanges(Map.of("banned", true));
        // Someone may have lifted it already, which does not make this call a failure.
        return bans.find(name, http.player()).orElse(made);
    }

    private void reply(Exchange http, Bans.Found ban, List<String> entriesOn) {
        List<Bans.Hidden> hidden = bans.hidden(entriesOn, http.player());
        http.largeReply(json -> {
            write(json, ban);
            JsonBody.objects(json, "entries", hidden, one -> {
                json.writeStringProperty("board", one.board());
                json.writeStringProperty("period", one.period().name());
                EntryJson.numbers(json, one.entry());
            });
        });
    }

    private void list(Exchange http, String board) {
        Listing listing = Listing.of("bans", http.query());
        http.reserve(2000L * listing.limit());
        List<Bans.Found> found = bans.list(board, listing.afterOrEmpty(), listing.wanted());
        long total = bans.count(board);
        http.largeReply(json -> {
            JsonBody.objects(json, "bans", listing.items(found, ban -> ban), ban -> write(json, ban));
            json.writeNumberProperty("total", total);
            JsonBody.text(json, "next", listing.next(found, ban -> ban.player().bytes()));
        });
    }

    private static void write(JsonGenerator json, Bans.Found ban) {
        Ban note = ban.note();
        EntryJson.player(json, ban.player());
        JsonBody.text(json, "reason", note.reason());
        JsonBody.text(json, "until", Times.formatOrNull(note.until()));
        JsonBody.text(json, "by", note.by());
        JsonBody.text(json, "at", Times.formatOrNull(note.at()));
        JsonBody.text(json, "game", ban.game());
    }
}
