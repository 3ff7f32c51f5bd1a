package leaderboard.service.board;

import java.time.Clock;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.DefinitionRules;
import leaderboard.core.board.PastRewards;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Changes a board's settings, and refuses a change that would strand or delete entries. */
@Component
public final class BoardPatcher {

    private static final long LONGEST_PAUSE = Times.SECOND;

    private final BoardVersions versions;
    private final BoardContents contents;
    private final SeasonChanges seasons;
    private final RedisRoom room;
    private final Clock clock;

    BoardPatcher(BoardVersions versions, BoardContents contents, SeasonChanges seasons, RedisRoom room, Clock clock) {
        this.room = room;
        this.versions = versions;
        this.contents = contents;
        this.seasons = seasons;
        this.clock = clock;
    }

    /**
     * Applies a merge patch.
     *
     * @param force lets a shorter {@code keep} delete archives at once
     * @param ended the rewards that the patch names also reach the periods that have ended and are not sealed
     */
    public Board patch(String name, JsonNode patch, boolean force, boolean ended) {
        return versions.change(name, live -> {
            Board board = live.board();
            long now = Times.now(clock);
            Definition patched = DefinitionJson.patch(name, board.definition(), patch);
            DefinitionRules.checkChange(board.definition(), patched);
            PastRewards past = PastRewards.after(
                    board, patched, now, live.index().periods(), ended ? withRewards(patch) : Set.of());
            if (DefinitionJson.differences(name, board.definition(), patched).isEmpty()
                    && past.equals(board.pastRewards())) {
                return board;
            }
            Integer shards = patched.storage().shards();
            if (patch.has("shards") && shards != null && shards != board.shards()) {
                room.require(live, shards);
            }
            Board next = board.withDefinition(patched, past);
            Set<String> movedSeasons = seasons.check(live, next, now);
            if (movedSeasons.isEmpty()
                    && patched.cadences()
                            .keySet()
                            .containsAll(board.definition().cadences().keySet())) {
                return versions.replace(board, next, force);
            }
            Predicate<Period> removed =
                    period -> !patched.cadences().containsKey(period.cadence()) || movedSeasons.contains(period.name());
            requireEmpty(live, removed);
            Board changed = versions.whilePausedUntil(board, Times.now(clock) + LONGEST_PAUSE, paused -> {
                requireEmpty(paused, removed);
                paused.index().periods().stream().filter(removed).forEach(paused.periods()::forget);
                return versions.replace(paused.board(), paused.board().withDefinition(patched, past), force);
            });
            undoIfScored(live, changed, removed);
            return changed;
        });
    }

    /** If MySQL was slow, the pause has run out, and scores may have gone into a period that had to be empty. */
    private void undoIfScored(LiveBoard before, Board changed, Predicate<Period> removed) {
        Board old = before.board();
        LiveBoard asBefore = before.of(
                new Board(old.name(), old.incarnation(), changed.version(), old.definition(), changed.condition()));
        asBefore.periods().sizes(removed).findFirst().ifPresent(scored -> {
            versions.replace(changed, changed.withDefinition(old.definition(), old.pastRewards()), false);
            throw holdsEntries(scored.period());
        });
    }

    private static Set<Cadence> withRewards(JsonNode patch) {
        return Stream.of(Cadence.values())
                .filter(cadence -> patch.path("cadences").path(cadence.label()).has("rewards"))
                .collect(Collectors.toSet());
    }

    private void requireEmpty(LiveBoard live, Predicate<Period> removed) {
        contents.firstWithEntries(live, removed).ifPresent(period -> {
            throw holdsEntries(period);
        });
    }

    private static Problem holdsEntries(Period period) {
        return Problem.Code.BOARD_CONFLICT.because(
                "cadences: " + period.name()
                        + " holds entries, so its cadence or season cannot be removed, nor its dates moved; only the end of an open season can move, to a future time");
    }
}
