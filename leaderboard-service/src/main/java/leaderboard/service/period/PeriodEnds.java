package leaderboard.service.period;

import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import leaderboard.core.board.Board;
import leaderboard.core.group.Memberships;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.job.JobSettings;
import leaderboard.core.period.Period;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.store.IndexedPeriod;
import leaderboard.core.store.PeriodGone;
import leaderboard.core.store.Seal;
import leaderboard.core.store.SealedPeriod;
import leaderboard.core.store.SealedPeriods;
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.clock.ClockCheck;
import leaderboard.service.group.Seating;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.catalog.PeriodQueues;
import leaderboard.shard.period.Sealer;
import org.springframework.stereotype.Component;

/** Takes periods through their end: seals those that are due, and hands the sealed ones to the archiver. */
@Component
public final class PeriodEnds implements SealedPeriods {

    private final Boards boards;
    private final PeriodQueues queues;
    private final PeriodReader reader;
    private final Seating seating;
    private final JobFailureBackoff backoff;
    private final ClockCheck clocks;
    private final JobSettings settings;
    private final Clock clock;

    PeriodEnds(
            Boards boards,
            PeriodQueues queues,
            PeriodReader reader,
            Seating seating,
            JobFailureBackoff backoff,
            ClockCheck clocks,
            JobSettings settings,
            Clock clock) {
        this.clocks = clocks;
        this.settings = settings;
        this.boards = boards;
        this.queues = queues;
        this.reader = reader;
        this.seating = seating;
        this.backoff = backoff;
        this.clock = clock;
    }

    public void sealDue() {
        boards.restoreIfLost();
        long now = clocks.agreedNow();
        for (IndexedPeriod due : boards.retrying(_ -> queues.waiting(PeriodQueues.Step.SEAL, now))) {
            backoff.attempt(
                    "seal",
                    due.toString(),
                    () -> boardOf(due)
                            .ifPresent(board -> board.run(live -> sealIfDue(live, periodOf(live, due), now))));
        }
    }

    @Override
    public List<IndexedPeriod> waiting() {
        if (clocks.fault().isPresent()) {
            return List.of();
        }
        return boards.retrying(_ -> queues.waiting(PeriodQueues.Step.ARCHIVE, Times.now(clock)));
    }

    @Override
    public Optional<SealedPeriod> open(IndexedPeriod waiting) {
        return boardOf(waiting)
                .flatMap(board -> board.call(live -> {
                    Period period = periodOf(live, waiting);
                    try {
                        Sealer.Sealed sealed = live.sealer().seal(period, Times.now(clock));
                        if (!seating.seatAll(board, period)) {
                            return Optional.<SealedPeriod>empty();
                        }
                        return Optional.<SealedPeriod>of(
                                new InRedis(this, board, live.board(), period, sealed.seal(), sealed.total()));
                    } catch (PeriodGone gone) {
                        // An archiver stopped after it had dropped the period from some shards.
                        leave(live, period, true);
                        return Optional.<SealedPeriod>empty();
                    }
                }));
    }

    private static void sealIfDue(LiveBoard live, Period period, long now) {
        if (live.board().due(period) > now) {
            live.index().schedule(List.of(period));
        } else if (PeriodGone.unlessGone(() -> live.sealer().seal(period, now)).isEmpty()) {
            // Some shard has dropped it already. Queue it, so that the archiver finishes the drop.
            live.index().beginSeal(period, now);
        }
    }

    /** Empty when the period's board or season no longer exists, and it is then taken out of the queues. */
    Optional<BoardHandle> boardOf(IndexedPeriod period) {
        Optional<Board> found = boards.find(period.board())
                .filter(board -> board.incarnation() == period.incarnation()
                        && (board.storedPeriod(period.period()) != null || RollingWindow.isNamedBy(period.period())));
        if (found.isEmpty()) {
            boards.retrying(_ -> {
                queues.discard(period);
                return true;
            });
        }
        return found.map(boards::handle);
    }

    static Period periodOf(LiveBoard live, IndexedPeriod period) {
        return Objects.requireNonNull(live.board().storedPeriod(period.period()));
    }

    /** A period that has been archived is held back for a while, and {@link HeldPeriods} deletes it. */
    private void leave(LiveBoard live, Period period, boolean hadEntries) {
        if (hadEntries
                && settings.hold().isPositive()
                && live.board().definition().of(period.cadence()).isKept()) {
            live.periods().hold(period, Times.now(clock) + Times.micros(settings.hold()));
        } else {
            live.periods().drop(period, hadEntries);
        }
    }

    private record InRedis(PeriodEnds ends, BoardHandle handle, Board board, Period period, Seal seal, long total)
            implements SealedPeriod {
        @Override
        public EntryStream entries() {
            return ends.reader.stream(handle, period, Ranking.COMPETITION, true)
                    .rankingEveryone()
                    .withGroups(board.definition());
        }

        @Override
        public void hidden(Consumer<WholeEntry> sink) {
            // A second try starts again, so each player is noted.
            Set<PlayerId> seen = new HashSet<>();
            handle.run(live -> live.bans().hiddenIn(period, (entry, metadata) -> {
                if (seen.add(entry.player())) {
                    Map<PlayerId, Memberships> groups = board.definition().hasGroupings()
                            ? live.standings(period).groups(List.of(entry.player()))
                            : Map.of();
                    sink.accept(new WholeEntry(entry, metadata, groups.getOrDefault(entry.player(), Memberships.NONE)));
                }
            }));
        }

        @Override
        public void release(boolean hadEntries) {
            // If keep has just been raised from zero, the period stays for the next sweep to copy.
            handle.run(live -> {
                if (board.definition().of(period.cadence()).isKept()
                        || !live.board().definition().of(period.cadence()).isKept()) {
                    ends.leave(live, period, hadEntries);
                }
            });
        }
    }
}
