package leaderboard.api.ranking;

import java.util.List;
import java.util.Objects;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Route;
import leaderboard.shard.board.Reward;
import leaderboard.shard.ranking.GroupQuery;
import leaderboard.shard.ranking.PercentileQuery;
import leaderboard.shard.ranking.PlayerQuery;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.ranking.Window;
import leaderboard.shard.value.Field;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Scores;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/boards/{board}/periods/{period}")
final class RankController {
    private static final int MAX_AROUND = 100;
    private static final int MAX_FRIENDS = 1000;
    private static final int MAX_PERCENTILES = 100;

    private final Reads reads;

    RankController(Reads reads) {
        this.reads = reads;
    }

    @GetMapping("/players/{player}")
    @Route(
            role = Role.READ,
            query = {"around", "ranking", "include"})
    void standing(Exchange http) {
        int around = (int) http.query().whole("around", 0, MAX_AROUND, -1);
        PlayerQuery query = new PlayerQuery(http.player(), around < 0 ? null : around, ranking(http));
        Include include = Include.of(http.query());
        http.reserve(include.heap(2 * around + 1));
        reads.reply(http, (board, standings) -> {
            PlayerQuery.Standing standing = query.run(standings);
            List<Ranked> neighbours = standing.neighbours();
            RankingJson writer = reads.writer(
                    board, standings, include, neighbours == null ? List.of(standing.entry()) : neighbours);
            return json -> {
                RankingJson.summary(json, standing.summary());
                writer.entryField(json, standing.entry());
                if (standing.beaten() != null) {
                    json.writeName("beatsPercent");
                    json.writeNumber(Scores.format(
                            standing.beaten() * 10_000 / standing.summary().total(), 2));
                }
                if (neighbours != null) {
                    JsonBody.objects(json, "neighbours", neighbours, entry -> writer.entry(json, entry));
                }
            };
        });
    }

    @PostMapping("/lookup")
    @Route(
            role = Role.READ,
            query = {"ranking", "include"},
            body = true)
    void lookup(Exchange http) {
        Field players = Field.root(http.json()).only(List.of("players")).get("players");
        if (players.node().size() > MAX_FRIENDS) {
            throw Problem.Code.TOO_LARGE.because("players may hold " + MAX_FRIENDS + " ids; ask in parts");
        }
        GroupQuery query =
                new GroupQuery(players.list(MAX_FRIENDS, f -> PlayerId.parse(f.path(), f.text())), ranking(http));
        Include include = Include.of(http.query());
        http.reserve(include.heap(query.players().size()));
        reads.reply(http, (board, standings) -> {
            GroupQuery.Group group = query.run(standings);
            List<Ranked> entries =
                    group.members().stream().map(GroupQuery.Member::entry).toList();
            RankingJson writer = reads.writer(board, standings, include, entries);
            return json -> {
                RankingJson.summary(json, group.summary());
                JsonBody.objects(json, "entries", group.members(), member -> {
                    writer.entry(json, member.entry());
                    json.writeNumberProperty("rankInGroup", member.rankInGroup());
                });
                json.writeArrayPropertyStart("missing");
                group.missing().forEach(player -> json.writeString(player.toString()));
                json.writeEndArray();
            };
        });
    }

    /** Both kinds of ranking give the same answer here and for percentiles, so either may be named. */
    @GetMapping("/rank")
    @Route(
            role = Role.READ,
            query = {"score", "ranking"})
    void rankOfScore(Exchange http) {
        http.query().required("score");
        ranking(http);
        reads.reply(http, (board, standings) -> {
            long score = Objects.requireNonNull(http.query().score("score", board.layout()));
            Window window = standings.around(board.layout().keyBefore(score), 0, 0);
            return json -> {
                RankingJson.summary(json, window.summary());
                RankingJson.rank(json, window.exact() ? window.position() + 1 : 0);
            };
        });
    }

    @GetMapping("/percentiles")
    @Route(
            role = Role.READ,
            query = {"top", "ranking"})
    void percentiles(Exchange http) {
        http.query().required("top");
        ranking(http);
        List<String> tops = http.query().list("top");
        if (tops.size() > MAX_PERCENTILES) {
            throw Problem.Code.TOO_LARGE.because("top may hold " + MAX_PERCENTILES + " percentages");
        }
        PercentileQuery query = new PercentileQuery(tops.stream()
                .map(top -> Reward.percent("top", Scores.parse("top", top)))
                .toList());
        reads.reply(http, (_, standings) -> {
            PercentileQuery.Percentiles found = query.run(standings);
            return json -> {
                RankingJson.summary(json, found.summary());
                JsonBody.objects(json, "percentiles", found.list(), percentile -> {
                    JsonBody.raw(json, "top", percentile.top().toPlainString());
                    RankingJson.rank(json, percentile.entry() == null ? 0 : percentile.rank());
                    if (percentile.entry() != null) {
                        RankingJson.score(json.writeName("score"), percentile.entry());
                    }
                });
            };
        });
    }

    private static Ranking ranking(Exchange http) {
        return http.query().label("ranking", Ranking.ORDINAL);
    }
}
