package leaderboard.api.ranking;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import leaderboard.api.web.Exchange;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.player.ReadLimiter;
import leaderboard.shard.ranking.Periods;
import leaderboard.shard.ranking.Ranked;
import leaderboard.shard.ranking.Standings;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonGenerator;

/** What every ranking read does around its query: find the board and period, count the viewer, add what was included. */
@Component
public final class Reads {
    private final Boards boards;
    private final Periods periods;
    private final Lookups lookups;
    private final ReadLimiter limiter;
    private final Clock clock;

    Reads(Boards boards, Periods periods, Lookups lookups, ReadLimiter limiter, Clock clock) {
        this.boards = boards;
        this.periods = periods;
        this.lookups = lookups;
        this.limiter = limiter;
        this.clock = clock;
    }

    /** Runs a read on the request's board, within its viewer's rate limit. */
    public <T> T onBoard(Exchange http, Function<Board, T> read) {
        String header = http.header("X-Viewer");
        PlayerId viewer = header == null ? null : PlayerId.parse("X-Viewer", header);
        return boards.with(http.board(), board -> {
            if (viewer != null) {
                limiter.count(board, viewer);
            }
            return read.apply(board);
        });
    }

    /** Replies with the fields that a query gives for the request's period. */
    void reply(Exchange http, BiFunction<Board, Standings, Consumer<JsonGenerator>> query) {
        http.reply(onBoard(
                http, board -> periods.read(board, period(http, board), standings -> query.apply(board, standings))));
    }

    public Period period(Exchange http, Board board) {
        return board.period(http.period(), Times.now(clock));
    }

    /** A writer for these entries, with the profiles and metadata that were asked for. */
    RankingJson writer(Board board, Standings standings, Include include, List<Ranked> entries) {
        List<PlayerId> players = include.profile() || include.metadata()
                ? entries.stream().map(one -> one.entry().player()).toList()
                : List.of();
        return new RankingJson(
                include.profile() ? lookups.profiles(board, players) : Map.of(),
                include.metadata() ? standings.metadata(players) : Map.of());
    }
}
