package leaderboard.service.ranking;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.board.Board;
import leaderboard.core.board.CadenceSettings;
import leaderboard.core.group.Group;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.ranking.Standings;
import leaderboard.core.ranking.Summary;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.board.KnownDataLoss;
import leaderboard.service.clock.ClockCheck;
import leaderboard.shard.LiveBoard;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Runs a query on a period, in Redis while it is there and in the archive afterwards. */
@Component
public final class PeriodReader {

    private final ArchivedPeriods archive;
    private final Boards boards;
    private final KnownDataLoss losses;
    private final EventLog events;
    private final ClockCheck clocks;
    private final Clock clock;

    PeriodReader(
            ArchivedPeriods archive,
            Boards boards,
            KnownDataLoss losses,
            EventLog events,
            ClockCheck clocks,
            Clock clock) {
        this.events = events;
        this.clocks = clocks;
        this.archive = archive;
        this.boards = boards;
        this.losses = losses;
        this.clock = clock;
    }

    /**
     * Redis is asked first even for an archived period. That checks the board's version and gives its count of erasures,
     * under which the archive's rows are cached. The query may run more than once.
     */
    public <T> T read(LiveBoard live, Period period, Function<Standings, T> query) {
        Board board = live.board();
        try {
            return readLive(live, period, query);
        } catch (PeriodGone gone) {
            return query.apply(
                    archive.find(board, period, gone.erasures()).orElseGet(() -> withNoArchive(live, period)));
        } catch (Problem problem) {
            // A lost shard cannot check the version, and a deleted board looks the same.
            if (problem.code() != Problem.Code.DATA_LOST
                    || !boards.current(board.name()).equals(board)) {
                throw problem;
            }
            losses.note(board, period);
            return query.apply(archive.findAfresh(board, period).orElseThrow(() -> problem));
        }
    }

    /** The same within a group, if one is given. */
    public <T> T read(LiveBoard live, Period period, @Nullable Group group, Function<Standings, T> query) {
        return read(live, period, standings -> {
            if (group == null) {
                return query.apply(standings);
            }
            if (!live.board().definition().hasGroup(group.name())) {
                // This shows if the definition is only out of date.
                var _ = standings.summary();
                live.board().definition().groups().require(group.name());
            }
            return query.apply(standings.within(group));
        });
    }

    /** As {@link #read}, and empty where that would find no such player or that the period has expired. */
    public <T> Optional<T> readIfThere(LiveBoard live, Period period, Function<Standings, T> query) {
        try {
            return Optional.of(read(live, period, query));
        } catch (Problem problem) {
            if (problem.code() != Problem.Code.PLAYER_NOT_FOUND && problem.code() != Problem.Code.PERIOD_EXPIRED) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    /** The period's state as a read finds it. One that has expired counts as archived. */
    public PeriodState state(LiveBoard live, Period period) {
        return readIfThere(live, period, Standings::summary).map(Summary::state).orElse(PeriodState.ARCHIVED);
    }

    /** Every entry of the period, whatever happens to the board's settings or the period's place meanwhile. */
    public EntryStream stream(BoardHandle board, Period period, Ranking ranking, boolean withMetadata) {
        return stream(board, period, null, ranking, withMetadata);
    }

    public EntryStream stream(
            BoardHandle board, Period period, @Nullable Group group, Ranking ranking, boolean withMetadata) {
        EntryStream.Source source = new EntryStream.Source() {
            @Override
            public <T> T read(Function<Standings, T> query) {
                return board.call(live -> PeriodReader.this.read(live, period, group, query));
            }
        };
        return new EntryStream(source, board.started().layout(), ranking, withMetadata);
    }

    /** A period that has left Redis and is not in the archive has mostly expired. The exceptions never had an event. */
    private Standings withNoArchive(LiveBoard live, Period period) {
        CadenceSettings settings = live.board().definition().of(period.cadence());
        if (settings.isKept()
                && settings.expiry(period.end()) > Times.now(clock)
                && !events.wasArchived(live.board(), period)) {
            if (live.periods().isHeld(period)) {
                throw Problem.Code.UNAVAILABLE.because(
                        "MySQL has lost this period's archive, which is being made again");
            }
            if (period.cadence().isBrief()) {
                // It lies in a gap between old tombstones that have been joined.
                return archive.empty(live.board(), period);
            }
        }
        throw period.expired();
    }

    private <T> T readLive(LiveBoard live, Period period, Function<Standings, T> query) {
        try {
            return query.apply(live.standings(period));
        } catch (Refusal refusal) {
            // A reader that finds the seal overdue or half done finishes it, so that 'sealed' always means final.
            refusal.expect(Refusal.Reason.UNSEALED);
            if (!live.index().isSealing(period) && live.board().due(period) > clocks.agreedNow()) {
                throw new Refusal(Refusal.Reason.BUSY);
            }
            live.sealer().seal(period, Times.now(clock));
            return query.apply(live.standings(period));
        }
    }
}
