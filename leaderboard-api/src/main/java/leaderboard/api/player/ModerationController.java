package leaderboard.api.player;

import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.value.PlayerId;
import leaderboard.service.player.Eraser;
import leaderboard.service.player.Players;
import org.jspecify.annotations.Nullable;

@Routes
final class ModerationController {

    private final Players players;
    private final Eraser eraser;

    ModerationController(Players players, Eraser eraser) {
        this.players = players;
        this.eraser = eraser;
    }

    record Ban(String player) {}

    record BanList(List<Ban> bans, @Nullable String next) {}

    @Route(method = "DELETE", path = "/v1/boards/{board}/players/{player}", role = Role.ADMIN, query = "period")
    void removePlayer(Exchange http) {
        players.remove(http.board(), http.player(), http.query().text("period"));
        http.replyEmpty();
    }

    @Route(method = "PUT", path = "/v1/boards/{board}/bans/{player}", role = Role.ADMIN)
    void ban(Exchange http) {
        players.ban(http.board(), http.player());
        http.replyEmpty();
    }

    @Route(method = "DELETE", path = "/v1/boards/{board}/bans/{player}", role = Role.ADMIN)
    void liftBan(Exchange http) {
        players.liftBan(http.board(), http.player());
        http.replyEmpty();
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/bans",
            role = Role.ADMIN,
            query = {"limit", "cursor"})
    BanList listBans(Exchange http) {
        Listing listing = Listing.of("bans", http.query());
        List<PlayerId> banned = players.bans(http.board(), listing.afterOrEmpty(), listing.wanted());
        return new BanList(
                listing.items(banned, player -> new Ban(player.toString())), listing.next(banned, PlayerId::bytes));
    }

    @Route(method = "POST", path = "/v1/boards/{board}/players/{player}/erase", role = Role.ADMIN)
    void erase(Exchange http) {
        eraser.erase(http.board(), http.player());
        http.replyEmpty();
    }
}
