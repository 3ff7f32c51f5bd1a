package leaderboard.api.ranking;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import leaderboard.api.web.Cursors;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Query;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.ranking.PageQuery;
import leaderboard.shard.ranking.Ranking;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Labels;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A page that a caller asks for, by offset or by cursor. Equal requests have equal replies. */
record PageRequest(Board board, Period period, PageQuery query, Include include) {
    private static final int CURSOR_FIELDS = 7;

    /** @param named the period that the path names; it is not asked for when a cursor carries one */
    static PageRequest of(Exchange http, Board board, Supplier<Period> named) {
        Query parameters = http.query();
        PageQuery.Filter filter = new PageQuery.Filter(
                parameters.score("minScore", board.layout()),
                parameters.score("maxScore", board.layout()),
                parameters.text("reward"));
        if (filter.minScore() != null && filter.maxScore() != null && filter.minScore() > filter.maxScore()) {
            throw Problem.invalid("minScore is above maxScore");
        }
        String cursor = parameters.text("cursor");
        if (cursor != null) {
            return continued(http, board, filter, Cursors.decode(board.token(), cursor, CURSOR_FIELDS));
        }
        PageQuery.Start start = new PageQuery.Offset(parameters.whole("offset", 0, Long.MAX_VALUE, 0));
        return of(parameters, board, named.get(), filter, start, Ranking.ORDINAL);
    }

    private static PageRequest continued(Exchange http, Board board, PageQuery.Filter stated, List<String> fields) {
        if (http.query().text("offset") != null) {
            throw Problem.invalid("Give cursor or offset, not both");
        }
        Period period = board.period(fields.get(0), 0);
        String cadence = period.cadence().label();
        if (!List.of(period.name(), cadence, cadence + ":previous").contains(http.period())) {
            throw Problem.invalid("cursor continues " + period.name() + ", not " + Problem.quote(http.period()));
        }
        PageQuery.Filter carried = new PageQuery.Filter(
                fields.get(1).isEmpty() ? null : Cursors.number(fields.get(1)),
                fields.get(2).isEmpty() ? null : Cursors.number(fields.get(2)),
                fields.get(3).isEmpty() ? null : Bytes.toText(fields.get(3)));
        if (contradicts(stated.minScore(), carried.minScore())
                || contradicts(stated.maxScore(), carried.maxScore())
                || contradicts(stated.reward(), carried.reward())) {
            throw Problem.invalid("cursor carries its own minScore, maxScore and reward; leave them out");
        }
        String key = fields.get(6);
        PageQuery.Start start = fields.get(5).equals("<") ? new PageQuery.Before(key) : new PageQuery.After(key);
        return of(http.query(), board, period, carried, start, Labels.parse(Ranking.class, "cursor", fields.get(4)));
    }

    private static boolean contradicts(@Nullable Object stated, @Nullable Object carried) {
        return stated != null && !stated.equals(carried);
    }

    private static PageRequest of(
            Query parameters,
            Board board,
            Period period,
            PageQuery.Filter filter,
            PageQuery.Start start,
            Ranking ranking) {
        PageQuery query =
                new PageQuery(board.layout(), filter, start, parameters.limit(), parameters.label("ranking", ranking));
        return new PageRequest(board, period, query, Include.of(parameters));
    }

    boolean isFirstPage() {
        return query.start().equals(new PageQuery.Offset(0));
    }

    void writeCursors(JsonGenerator json, PageQuery.Page page) {
        if (page.previous() != null) {
            json.writeStringProperty("previous", cursor("<", page.previous().key()));
        }
        if (page.next() != null) {
            json.writeStringProperty("next", cursor(">", page.next().key()));
        }
    }

    private String cursor(String direction, String key) {
        PageQuery.Filter filter = query.filter();
        return Cursors.encode(
                board.token(),
                period.name(),
                Objects.toString(filter.minScore(), ""),
                Objects.toString(filter.maxScore(), ""),
                Bytes.ofText(Objects.toString(filter.reward(), "")),
                Labels.of(query.ranking()),
                direction,
                key);
    }
}
