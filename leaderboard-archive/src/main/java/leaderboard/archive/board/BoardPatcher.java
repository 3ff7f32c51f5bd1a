package leaderboard.archive.board;

import java.time.Clock;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Definition;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.period.Cadence;
import leaderboard.shard.period.Period;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Changes a board's settings, and refuses a change that would strand or delete entries. */
@Component
public final class BoardPatcher {
    private final Revisions revisions;
    private final Occupancy occupancy;
    private final PeriodIndex index;
    private final ShardRecords records;
    private final PeriodTable periods;
    private final Clock clock;

    BoardPatcher(
            Revisions revisions,
            Occupancy occupancy,
            PeriodIndex index,
            ShardRecords records,
            PeriodTable periods,
            Clock clock) {
        this.revisions = revisions;
        this.occupancy = occupancy;
        this.index = index;
        this.records = records;
        this.periods = periods;
        this.clock = clock;
    }

    /** Applies a merge patch; {@code force} lets a shorter {@code keep} delete archives at once. */
    public Board patch(String name, JsonNode patch, boolean force) {
        return revisions.change(name, board -> {
            Definition patched = DefinitionJson.patch(name, board.definition(), patch);
            if (DefinitionJson.differences(name, board.definition(), patched).isEmpty()) {
                return board;
            }
            if (!removesPeriods(board.definition(), patched)) {
                return store(board, patched, force);
            }
            Board next = board.next(patched, board.condition());
            Predicate<Period> removed = period -> !patched.cadences().containsKey(period.cadence())
                    || !period.equals(next.storedPeriod(period.name()));
            requireEmpty(board, removed);
            return revisions.whilePaused(board, paused -> {
                requireEmpty(paused, removed);
                index.periods(paused).stream().filter(removed).forEach(period -> records.forget(paused, period));
                return store(paused, patched, force);
            });
        });
    }

    private static boolean removesPeriods(Definition old, Definition patched) {
        return !patched.cadences().keySet().containsAll(old.cadences().keySet())
                || !Set.copyOf(patched.of(Cadence.SEASON).seasons())
                        .containsAll(old.of(Cadence.SEASON).seasons());
    }

    private void requireEmpty(Board board, Predicate<Period> removed) {
        occupancy.firstWithEntries(board, removed).ifPresent(period -> {
            throw Problem.Code.BOARD_CONFLICT.because("cadences: " + period.name()
                    + " holds entries, so its cadence or season cannot be removed, nor its dates moved");
        });
    }

    private Board store(Board board, Definition patched, boolean force) {
        Board next =
                board.next(patched, new Board.Condition(false, board.condition().lostBefore()));
        return revisions.store(
                next,
                BoardRow.READY,
                () -> patched.cadences().forEach((cadence, settings) -> {
                    if (!Objects.equals(
                            settings.keep(), board.definition().of(cadence).keep())) {
                        changeKeep(board, cadence, settings.expiry(0), force);
                    }
                }));
    }

    private void changeKeep(Board board, Cadence cadence, long keep, boolean force) {
        long now = Times.now(clock);
        long doomed = periods.countKeptButSealedBy(board.incarnation(), cadence.label(), now - keep, now);
        if (doomed > 0 && !force) {
            throw Problem.Code.BOARD_CONFLICT.because("cadences." + cadence.label() + ".keep would delete " + doomed
                    + " archived periods at once; add ?force=true to let it");
        }
        periods.setKeep(board.incarnation(), cadence.label(), keep);
    }
}
