package leaderboard.api.player;

import java.nio.charset.StandardCharsets;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.service.player.Players;

/** A profile is the caller's own JSON, and goes back exactly as it is stored. */
@Routes
final class ProfileController {

    private final Players players;

    ProfileController(Players players) {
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
}
