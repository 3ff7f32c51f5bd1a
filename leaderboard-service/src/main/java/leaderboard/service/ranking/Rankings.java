package leaderboard.service.ranking;

import java.math.BigDecimal;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import leaderboard.core.order.Layout;
import leaderboard.core.ranking.LookupQuery;
import leaderboard.core.ranking.PercentileQuery;
import leaderboard.core.ranking.PlayerQuery;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.ScoreQuery;
import leaderboard.core.ranking.Standings;
import leaderboard.core.value.Scores;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The reads of one period that are not pages. */
@Component
public final class Rankings {

    private final ViewerReads reads;
    private final PeriodReader periods;
    private final DocumentReader documents;
    private final Boards boards;
    private final Clock clock;

    Rankings(ViewerReads reads, PeriodReader periods, DocumentReader documents, Boards boards, Clock clock) {
        this.boards = boards;
        this.documents = documents;
        this.reads = reads;
        this.periods = periods;
        this.clock = clock;
    }

    public Found<PlayerQuery.Standing> standing(ReadRequest request, PlayerQuery query, Include include) {
        return read(request, (live, standings) -> {
            PlayerQuery.Standing standing = query.run(standings);
            List<Ranked> shown = Objects.requireNonNullElse(standing.neighbours(), List.of(standing.entry()));
            return new Found<>(
                    standing, documents.read(live, standings, include, standing.summary(), shown, query.ranking()));
        });
    }

    public Found<LookupQuery.Result> lookup(ReadRequest request, LookupQuery query, Include include) {
        return read(request, (live, standings) -> {
            LookupQuery.Result group = query.run(standings);
            return new Found<>(
                    group,
                    documents.read(
                            live,
                            standings,
                            include,
                            group.summary(),
                            group.members().stream()
                                    .map(LookupQuery.Member::entry)
                                    .toList(),
                            query.ranking()));
        });
    }

    public Found<ScoreQuery.Place> rankOfScore(
            ReadRequest request, BigDecimal score, @Nullable Integer around, Ranking ranking, Include include) {
        return read(request, (live, standings) -> {
            Layout layout = live.board().layout();
            ScoreQuery.Place place = new ScoreQuery(Scores.toUnits("score", score, layout.decimals()), around, ranking)
                    .run(standings, layout);
            return new Found<>(
                    place,
                    documents.read(
                            live,
                            standings,
                            include,
                            place.summary(),
                            Objects.requireNonNullElse(place.neighbours(), List.of()),
                            ranking));
        });
    }

    public PercentileQuery.Percentiles percentiles(ReadRequest request, PercentileQuery query) {
        return read(request, (_, standings) -> query.run(standings));
    }

    private <T> T read(ReadRequest request, BiFunction<LiveBoard, Standings, T> query) {
        return reads.call(
                request.board(),
                request.viewer(),
                live -> periods.read(
                        live,
                        live.board().period(request.period(), Times.now(clock)),
                        request.group(),
                        standings -> query.apply(live, standings)));
    }

    /** The most heap that a reply with this many of the board's entries takes. */
    public long heap(String board, Include include, int entries) {
        return boards.call(board, live -> include.heap(live.board().layout(), entries));
    }
}
