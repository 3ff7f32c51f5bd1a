package leaderboard.api.ranking;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.ranking.PlayerQuery;
import leaderboard.core.ranking.Summary;
import leaderboard.service.player.GamePlayers;
import leaderboard.service.ranking.Found;
import leaderboard.service.ranking.Include;
import leaderboard.service.ranking.PlayerStandings;
import leaderboard.service.ranking.Rankings;
import org.jspecify.annotations.Nullable;

@Routes
final class PlayerStandingsController {

    private static final long BYTES_PER_BOARD = 20_000;

    private final PlayerStandings standings;
    private final Rankings rankings;
    private final GamePlayers games;

    PlayerStandingsController(PlayerStandings standings, Rankings rankings, GamePlayers games) {
        this.games = games;
        this.rankings = rankings;
        this.standings = standings;
    }

    record PlayerPeriod(
            @JsonUnwrapped Summary summary, @Nullable String movementSince, RankingJson.Shown entry) {
        PlayerPeriod(Found<PlayerQuery.Standing> found) {
            this(
                    found.result().summary(),
                    RankingJson.movementSince(found.documents()),
                    new RankingJson.Shown(found.result().entry(), found.documents()));
        }
    }

    record PlayerPeriods(
            List<PlayerPeriod> periods, @Nullable String next) {}

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/players/{player}",
            role = Role.READ,
            query = {"ranking", "include"})
    PlayerPeriods currentStandings(Exchange http) {
        List<Found<PlayerQuery.Standing>> found =
                standings.current(http.board(), ReadParameters.viewer(http), query(http), ReadParameters.include(http));
        return new PlayerPeriods(found.stream().map(PlayerPeriod::new).toList(), null);
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/players/{player}/history",
            role = Role.READ,
            query = {"limit", "cursor", "ranking", "include"})
    PlayerPeriods history(Exchange http) {
        Listing listing = Listing.of("periods", http.query());
        Include include = ReadParameters.include(http);
        http.reserve(rankings.heap(http.board(), include, listing.limit()));
        List<Found<PlayerQuery.Standing>> found = standings.history(
                http.board(),
                ReadParameters.viewer(http),
                query(http),
                include,
                PeriodCursors.after(listing),
                listing.wanted());
        return new PlayerPeriods(
                listing.items(found, PlayerPeriod::new),
                listing.next(
                        found, one -> PeriodCursors.place(one.result().summary().period())));
    }

    record OnBoard(String board, List<PlayerPeriod> periods) {}

    record Overview(@JsonRawValue @Nullable String profile, List<OnBoard> boards) {}

    @Route(
            method = "GET",
            path = "/v1/games/{game}/players/{player}",
            role = Role.READ,
            query = {"boards", "ranking", "include"})
    Overview gameStandings(Exchange http) {
        List<String> named =
                http.query().list("boards").stream().map(http.grant()::require).toList();
        http.reserve(BYTES_PER_BOARD * (named.isEmpty() ? 100 : named.size()));
        GamePlayers.Overview found = games.overview(
                http.variable("game"),
                named,
                http.grant()::covers,
                ReadParameters.viewer(http),
                query(http),
                ReadParameters.include(http));
        return new Overview(
                found.profile(),
                found.boards().stream()
                        .map(one -> new OnBoard(
                                one.board(),
                                one.periods().stream().map(PlayerPeriod::new).toList()))
                        .toList());
    }

    private static PlayerQuery query(Exchange http) {
        return new PlayerQuery(http.player(), null, ReadParameters.ranking(http));
    }
}
