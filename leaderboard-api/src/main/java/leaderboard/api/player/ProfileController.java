package leaderboard.api.player;

import java.nio.charset.StandardCharsets;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.service.player.GamePlayers;
import leaderboard.service.player.Players;
import tools.jackson.databind.JsonNode;

/** A profile is the caller's own JSON, and goes back exactly as it is stored. */
@Routes
final class ProfileController {

    private final Players players;
    private final GamePlayers games;

    ProfileController(Players players, GamePlayers games) {
        this.games = games;
        this.players = players;
    }

    @Route(method = "GET", path = "/v1/boards/{board}/players/{player}/profile", role = Role.READ)
    void getProfile(Exchange http) {
        http.reply(players.profile(http.board(), http.player()).getBytes(StandardCharsets.UTF_8));
    }

    @Route(method = "PUT", path = "/v1/boards/{board}/players/{player}/profile", role = Role.WRITE, body = true)
    void putProfile(Exchange http) {
        http.reply(players.putProfile(http.board(), http.player(), http.json()).getBytes(StandardCharsets.UTF_8));
    }

    @Route(method = "DELETE", path = "/v1/boards/{board}/players/{player}/profile", role = Role.WRITE)
    void deleteProfile(Exchange http) {
        players.deleteProfile(http.board(), http.player());
        http.replyEmpty();
    }

    @Route(method = "GET", path = "/v1/games/{game}/players/{player}/profile", role = Role.READ)
    void getGameProfile(Exchange http) {
        http.reply(players.profile(games.boardToRead(http.variable("game"), http.grant()::covers), http.player())
                .getBytes(StandardCharsets.UTF_8));
    }

    @Route(
            method = "PUT",
            path = "/v1/games/{game}/players/{player}/profile",
            role = Role.WRITE,
            body = true,
            allBoards = true)
    void putGameProfile(Exchange http) {
        JsonNode profile = http.json();
        Field.root(profile).expect(profile.isObject(), "a JSON object");
        http.reply(players.putProfile(games.boardToChange(http.variable("game")), http.player(), profile)
                .getBytes(StandardCharsets.UTF_8));
    }

    @Route(method = "DELETE", path = "/v1/games/{game}/players/{player}/profile", role = Role.WRITE, allBoards = true)
    void deleteGameProfile(Exchange http) {
        players.deleteProfile(games.boardToRead(http.variable("game"), http.grant()::covers), http.player());
        http.replyEmpty();
    }

    @Route(
            method = "GET",
            path = "/v1/games/{game}/players",
            role = Role.READ,
            query = {"nickname", "limit", "cursor"})
    void findPlayers(Exchange http) {
        Listing listing = Listing.of("players", http.query());
        http.reserve(2L * Submission.MAX_PROFILE_BYTES * listing.limit());
        List<GamePlayers.Match> found = games.search(
                http.variable("game"),
                http.grant()::covers,
                http.query().required("nickname"),
                Bytes.toText(listing.afterOrEmpty()),
                listing.wanted());
        http.largeReply(json -> {
            JsonBody.objects(json, "players", listing.items(found, match -> match), match -> {
                json.writeStringProperty("player", match.player());
                JsonBody.raw(json, "profile", match.profile());
            });
            JsonBody.text(json, "next", listing.next(found, match -> Bytes.ofText(match.place())));
        });
    }
}
