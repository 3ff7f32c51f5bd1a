package leaderboard.api.player;

import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.service.player.Eraser;
import leaderboard.service.player.GamePlayers;
import leaderboard.service.player.Players;

@Routes
final class ModerationController {

    private final Players players;
    private final Eraser eraser;
    private final GamePlayers games;

    ModerationController(Players players, Eraser eraser, GamePlayers games) {
        this.games = games;
        this.players = players;
        this.eraser = eraser;
    }

    @Route(method = "DELETE", path = "/v1/boards/{board}/players/{player}", role = Role.ADMIN, query = "period")
    void removePlayer(Exchange http) {
        players.remove(http.board(), http.player(), http.query().text("period"));
        http.replyEmpty();
    }

    @Route(method = "POST", path = "/v1/boards/{board}/players/{player}/erase", role = Role.ADMIN)
    void erase(Exchange http) {
        eraser.erase(http.board(), http.player());
        http.replyEmpty();
    }

    record Erased(long boards) {}

    @Route(method = "POST", path = "/v1/games/{game}/players/{player}/erase", role = Role.ADMIN, allBoards = true)
    Erased eraseFromGame(Exchange http) {
        return http.noteChanges(new Erased(games.erase(http.variable("game"), http.player())));
    }
}
