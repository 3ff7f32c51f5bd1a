package leaderboard.shard.ranking;

import java.util.Optional;
import java.util.function.Function;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.catalog.Losses;
import leaderboard.shard.live.LiveStore;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.seal.Sealer;
import leaderboard.shard.value.Problem;
import org.springframework.stereotype.Component;

/** Runs a query on a period, in Redis while it is there and in the archive afterwards. */
@Component
public final class Periods {
    private final LiveStore live;
    private final Archive archive;
    private final Sealer sealer;
    private final Boards boards;
    private final Losses losses;

    public Periods(LiveStore live, Archive archive, Sealer sealer, Boards boards, Losses losses) {

        this.live = live;
        this.archive = archive;
        this.sealer = sealer;
        this.boards = boards;
        this.losses = losses;
    }

    /**
     * Redis is asked first even for an archived period, which checks the board's version and with it everything cached
     * under that version. The query may run more than once.
     */
    public <T> T read(Board board, Period period, Function<Standings, T> query) {
        try {
            try {
                return query.apply(live.standings(board, period));
            } catch (Refusal refusal) {
                // A reader that finds the seal overdue or half done finishes it, so that 'sealed' always means final.
                refusal.expect(Refusal.Reason.UNSEALED);
                sealer.seal(board, period);
                return query.apply(live.standings(board, period));
            }
        } catch (Refusal refusal) {
            refusal.expect(Refusal.Reason.GONE);
            return query.apply(archive.find(board, period, true).orElseThrow(() -> expired(period)));
        } catch (Problem problem) {
            // A lost shard cannot check the version, and a deleted board looks the same.
            if (problem.code() != Problem.Code.DATA_LOST
                    || !boards.current(board.name()).equals(board)) {
                throw problem;
            }
            losses.note(board, period);
            return query.apply(archive.find(board, period, false).orElseThrow(() -> problem));
        }
    }

    /** As {@link #read}, and empty where that would find no such player or that the period has expired. */
    public <T> Optional<T> readIfThere(Board board, Period period, Function<Standings, T> query) {
        try {
            return Optional.of(read(board, period, query));
        } catch (Problem problem) {
            if (problem.code() != Problem.Code.PLAYER_NOT_FOUND && problem.code() != Problem.Code.PERIOD_EXPIRED) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    /** Every entry of the period, whatever happens to the board's settings or the period's place meanwhile. */
    public EntryStream stream(Board started, Period period, Ranking ranking, boolean withMetadata) {
        EntryStream.Source source = new EntryStream.Source() {
            @Override
            public <T> T read(Function<Standings, T> query) {
                return boards.withSame(started, board -> Periods.this.read(board, period, query));
            }
        };
        return new EntryStream(source, started.layout(), ranking, withMetadata);
    }

    public static Problem expired(Period period) {
        return Problem.Code.PERIOD_EXPIRED.because(
                period.name() + " is no longer kept; the cadence's keep setting says for how long periods are");
    }
}
