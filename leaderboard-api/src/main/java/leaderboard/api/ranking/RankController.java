package leaderboard.api.ranking;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.board.Reward;
import leaderboard.core.order.Entry;
import leaderboard.core.ranking.LookupQuery;
import leaderboard.core.ranking.PercentileQuery;
import leaderboard.core.ranking.PlayerQuery;
import leaderboard.core.ranking.ScoreQuery;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Field;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Scores;
import leaderboard.service.ranking.EntryJson;
import leaderboard.service.ranking.Found;
import leaderboard.service.ranking.Include;
import leaderboard.service.ranking.Rankings;
import org.jspecify.annotations.Nullable;

@Routes
final class RankController {
    private static final int MAX_AROUND = 100;
    private static final int MAX_FRIENDS = 1000;
    private static final int MAX_PERCENTILES = 100;

    private final Rankings rankings;

    RankController(Rankings rankings) {
        this.rankings = rankings;
    }

    record ScoreRank(
            @JsonUnwrapped Summary summary,
            @JsonInclude @Nullable Long rank,
            @Nullable String movementSince,
            @Nullable List<RankingJson.Shown> neighbours) {}

    record Percentile(
            BigDecimal top,
            @JsonInclude @Nullable Long rank,
            @Nullable BigDecimal score) {
        static Percentile of(PercentileQuery.Percentile found) {
            Entry entry = found.entry();
            return entry == null
                    ? new Percentile(found.top(), null, null)
                    : new Percentile(
                            found.top(),
                            found.rank(),
                            new BigDecimal(
                                    Scores.format(entry.score(), entry.layout().decimals())));
        }
    }

    record Percentiles(@JsonUnwrapped Summary summary, List<Percentile> percentiles) {}

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/players/{player}",
            role = Role.READ,
            query = {"around", "ranking", "include", "group"})
    void standing(Exchange http) {
        Include include = ReadParameters.include(http);
        PlayerQuery query = new PlayerQuery(http.player(), around(http, include), ReadParameters.ranking(http));
        Found<PlayerQuery.Standing> found = rankings.standing(ReadParameters.request(http), query, include);
        PlayerQuery.Standing standing = found.result();
        http.reply(json -> {
            RankingJson.summary(json, standing.summary());
            JsonBody.text(json, "movementSince", RankingJson.movementSince(found.documents()));
            json.writeObjectPropertyStart("entry");
            EntryJson.write(json, standing.entry(), found.documents());
            json.writeEndObject();
            if (standing.beaten() != null) {
                json.writeName("beatsPercent")
                        .writeNumber(Scores.format(
                                standing.beaten() * 10_000 / standing.summary().total(), 2));
            }
            if (standing.neighbours() != null) {
                JsonBody.objects(
                        json,
                        "neighbours",
                        standing.neighbours(),
                        entry -> EntryJson.write(json, entry, found.documents()));
            }
        });
    }

    @Route(
            method = "POST",
            path = "/v1/boards/{board}/periods/{period}/lookup",
            role = Role.READ,
            query = {"ranking", "include", "group", "ranks"},
            body = true)
    void lookup(Exchange http) {
        Field players = Field.root(http.json()).only(List.of("players")).get("players");
        if (players.node().size() > MAX_FRIENDS) {
            throw Problem.Code.TOO_LARGE.because("players may hold " + MAX_FRIENDS + " ids; ask in parts");
        }
        LookupQuery query = new LookupQuery(
                players.list(MAX_FRIENDS, f -> PlayerId.parse(f.path(), f.text())),
                ReadParameters.ranking(http),
                http.query().text("ranks") == null || http.query().flag("ranks"));
        Include include = ReadParameters.include(http);
        if (include.movement() && !query.withRanks()) {
            throw Problem.invalid("include=movement needs ranks, so leave out ranks=false");
        }
        http.reserve(rankings.heap(http.board(), include, query.players().size()));
        Found<LookupQuery.Result> found = rankings.lookup(ReadParameters.request(http), query, include);
        http.reply(json -> {
            RankingJson.summary(json, found.result().summary());
            JsonBody.text(json, "movementSince", RankingJson.movementSince(found.documents()));
            JsonBody.objects(json, "entries", found.result().members(), member -> {
                if (query.withRanks()) {
                    EntryJson.write(json, member.entry(), found.documents());
                } else {
                    EntryJson.writeWithoutRank(json, member.entry(), found.documents());
                }
                json.writeNumberProperty("rankInGroup", member.rankInGroup());
            });
            json.writeArrayPropertyStart("missing");
            found.result().missing().forEach(player -> json.writeString(player.toString()));
            json.writeEndArray();
        });
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/rank",
            role = Role.READ,
            query = {"score", "around", "ranking", "include", "group"})
    ScoreRank rankOfScore(Exchange http) {
        BigDecimal score = Scores.parse("score", http.query().required("score"));
        Include include = ReadParameters.include(http);
        Found<ScoreQuery.Place> found = rankings.rankOfScore(
                ReadParameters.request(http), score, around(http, include), ReadParameters.ranking(http), include);
        ScoreQuery.Place place = found.result();
        return new ScoreRank(
                place.summary(),
                place.rank(),
                RankingJson.movementSince(found.documents()),
                place.neighbours() == null
                        ? null
                        : place.neighbours().stream()
                                .map(entry -> new RankingJson.Shown(entry, found.documents()))
                                .toList());
    }

    /** How many neighbours are wanted on each side, if any are. Their heap is set aside. */
    private @Nullable Integer around(Exchange http, Include include) {
        int around = (int) http.query().whole("around", 0, MAX_AROUND, -1);
        if (around > 0) {
            http.reserve(rankings.heap(http.board(), include, 2 * around + 1));
        }
        return around < 0 ? null : around;
    }

    /** Both kinds of ranking give the same answer here, so either may be named. */
    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/percentiles",
            role = Role.READ,
            query = {"top", "ranking", "group"})
    Percentiles percentiles(Exchange http) {
        http.query().required("top");
        ReadParameters.ranking(http);
        List<String> tops = http.query().list("top");
        if (tops.size() > MAX_PERCENTILES) {
            throw Problem.Code.TOO_LARGE.because("top may hold " + MAX_PERCENTILES + " percentages");
        }
        PercentileQuery query = new PercentileQuery(tops.stream()
                .map(top -> Reward.percent("top", Scores.parse("top", top)))
                .toList());
        PercentileQuery.Percentiles found = rankings.percentiles(ReadParameters.request(http), query);
        return new Percentiles(
                found.summary(), found.list().stream().map(Percentile::of).toList());
    }
}
