package leaderboard.service.ranking;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import leaderboard.core.board.Board;
import leaderboard.core.group.Group;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.PageQuery;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Cursors;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Scores;
import org.jspecify.annotations.Nullable;

/** A page on one version of a board, by offset or by cursor. Equal requests have equal replies. */
record PageRequest(Board board, Period period, @Nullable Group group, PageQuery query, Include include) {
    private static final int CURSOR_FIELDS = 7;

    static PageRequest of(Board board, ReadRequest read, PageOptions options, long now) {
        PageQuery.Filter filter = new PageQuery.Filter(
                units(board, "minScore", options.minScore()),
                units(board, "maxScore", options.maxScore()),
                options.reward());
        if (filter.minScore() != null && filter.maxScore() != null && filter.minScore() > filter.maxScore()) {
            throw Problem.invalid("minScore is above maxScore");
        }
        if (options.cursor() != null) {
            return continued(
                    board,
                    read,
                    options,
                    filter,
                    Cursors.decode(listName(board, read.group()), options.cursor(), CURSOR_FIELDS));
        }
        PageQuery.Start start = new PageQuery.Offset(Objects.requireNonNullElse(options.offset(), 0L));
        return of(board, board.period(read.period(), now), read.group(), options, filter, start, Ranking.ORDINAL);
    }

    private static @Nullable Long units(Board board, String name, @Nullable BigDecimal score) {
        return score == null ? null : Scores.toUnits(name, score, board.layout().decimals());
    }

    /** A cursor carries its period, so a walk through {@code daily} goes on in the same day past midnight. */
    private static PageRequest continued(
            Board board, ReadRequest read, PageOptions options, PageQuery.Filter stated, List<String> fields) {
        String named = read.period();
        if (options.offset() != null) {
            throw Problem.invalid("Give cursor or offset, not both");
        }
        Period period = board.period(fields.get(0), 0);
        String cadence = period.cadence().label();
        if (!List.of(period.name(), cadence, cadence + ":previous").contains(named)) {
            throw Problem.invalid("cursor continues " + period.name() + ", not " + Problem.quote(named));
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
        String bound = fields.get(6);
        PageQuery.Start start = fields.get(5).equals("<") ? new PageQuery.Before(bound) : new PageQuery.After(bound);
        return of(
                board,
                period,
                read.group(),
                options,
                carried,
                start,
                Labels.parse(Ranking.class, "cursor", fields.get(4)));
    }

    private static boolean contradicts(@Nullable Object stated, @Nullable Object carried) {
        return stated != null && !stated.equals(carried);
    }

    private static PageRequest of(
            Board board,
            Period period,
            @Nullable Group group,
            PageOptions options,
            PageQuery.Filter filter,
            PageQuery.Start start,
            Ranking byDefault) {
        Ranking ranking = Objects.requireNonNullElse(options.ranking(), byDefault);
        return new PageRequest(
                board,
                period,
                group,
                new PageQuery(board.layout(), filter, start, options.limit(), ranking),
                options.include());
    }

    boolean isFirstPage() {
        return query.start().equals(new PageQuery.Offset(0));
    }

    @Nullable
    String previousCursor(PageQuery.Page page) {
        return page.previous() == null ? null : cursor("<", page.previous().bound());
    }

    @Nullable
    String nextCursor(PageQuery.Page page) {
        return page.next() == null ? null : cursor(">", page.next().bound());
    }

    /** A cursor works only within the group that it came from. */
    private static String listName(Board board, @Nullable Group group) {
        return group == null ? board.token() : board.token() + ' ' + group.label();
    }

    private String cursor(String direction, String bound) {
        PageQuery.Filter filter = query.filter();
        return Cursors.encode(
                listName(board, group),
                period.name(),
                Objects.toString(filter.minScore(), ""),
                Objects.toString(filter.maxScore(), ""),
                Bytes.ofText(Objects.toString(filter.reward(), "")),
                Labels.of(query.ranking()),
                direction,
                bound);
    }
}
