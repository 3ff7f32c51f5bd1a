package leaderboard.api.ranking;

import leaderboard.api.web.Exchange;
import leaderboard.api.web.Query;
import leaderboard.core.group.Group;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.ranking.Include;
import leaderboard.service.ranking.PageOptions;
import leaderboard.service.ranking.ReadRequest;
import org.jspecify.annotations.Nullable;

/** The parts of a request that the reads of rankings have in common. */
public final class ReadParameters {
    private ReadParameters() {}

    public static ReadRequest request(Exchange http) {
        String group = http.query().text("group");
        if (group != null) {
            refuseMovement(include(http));
        }
        return new ReadRequest(http.board(), http.period(), viewer(http), group == null ? null : Group.parse(group));
    }

    static void refuseMovement(Include include) {
        if (include.movement()) {
            throw Problem.invalid(
                    "include=movement is only for ranks on the whole board, not within a group or division");
        }
    }

    static @Nullable PlayerId viewer(Exchange http) {
        String header = http.header("X-Viewer");
        return header == null ? null : PlayerId.parse("X-Viewer", header);
    }

    public static Ranking ranking(Exchange http) {
        return http.query().label("ranking", Ranking.ORDINAL);
    }

    public static Include include(Exchange http) {
        return Include.of(http.query().list("include"));
    }

    static PageOptions page(Exchange http) {
        Query query = http.query();
        return new PageOptions(
                query.text("offset") == null ? null : query.whole("offset", 0, Long.MAX_VALUE, 0),
                query.text("cursor"),
                query.limit(),
                query.number("minScore"),
                query.number("maxScore"),
                query.text("reward"),
                query.text("ranking") == null ? null : ranking(http),
                include(http));
    }
}
