package leaderboard.archive.board;

import java.time.Clock;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Definition;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.board.DefinitionRules;
import leaderboard.shard.board.PastRewards;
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
    private final SeasonChanges seasons;
    private final Clock clock;

    BoardPatcher(
            Revisions revisions,
            Occupancy occupancy,
            PeriodIndex index,
            ShardRecords records,
            PeriodTable periods,
            SeasonChanges seasons,
            Clock clock) {
        this.seasons = seasons;
        this.revisions = revisions;
        this.occupancy = occupancy;
        this.index = index;
        this.records = records;
        this.periods = periods;
        this.clock = clock;
    }

    /**
     * Applies a merge patch.
     *
     * @param force lets a shorter {@code keep} delete archives at once
     * @param ended the rewards that the patch names also reach the periods that have ended and are not sealed
     */
    public Board patch(String name, JsonNode patch, boolean force, boolean ended) {
        return revisions.change(name, board -> {
            long now = Times.now(clock);
            Definition patched = DefinitionJson.patch(name, board.definition(), patch);
            DefinitionRules.checkChange(board.definition(), patched);
            PastRewards past =
                    PastRewards.after(board, patched, now, index.periods(board), ended ? withRewards(patch) : Set.of());
            if (DefinitionJson.differences(name, board.definition(), patched).isEmpty()
                    && past.equals(board.pastRewards())) {
                return board;
            }
            Set<String> movedSeasons = seasons.check(board, board.withDefinition(patched, past), now);
            if (movedSeasons.isEmpty()
                    && patched.cadences()
                            .keySet()
                            .containsAll(board.definition().cadences().keySet())) {
                return store(board, patched, past, force);
            }
            Predicate<Period> removed =
                    period -> !patched.cadences().containsKey(period.cadence()) || movedSeasons.contains(period.name());
            requireEmpty(board, removed);
            return revisions.whilePaused(board, paused -> {
                requireEmpty(paused, removed);
                index.periods(paused).stream().filter(removed).forEach(period -> records.forget(paused, period));
                return store(paused, patched, past, force);
            });
        });
    }

    private static Set<Cadence> withRewards(JsonNode patch) {
        return Stream.of(Cadence.values())
                .filter(cadence -> patch.path("cadences").path(cadence.label()).has("rewards"))
                .collect(Collectors.toSet());
    }

    private void requireEmpty(Board board, Predicate<Period> removed) {
        occupancy.firstWithEntries(board, removed).ifPresent(period -> {
            throw Problem.Code.BOARD_CONFLICT.because(
                    "cadences: " + period.name()
                            + " holds entries, so its cadence or season cannot be removed, nor its dates moved; only the end of an open season can move, to a future time");
        });
    }

    private Board store(Board board, Definition patched, PastRewards past, boolean force) {
        Board next = board.withDefinition(patched, past);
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
