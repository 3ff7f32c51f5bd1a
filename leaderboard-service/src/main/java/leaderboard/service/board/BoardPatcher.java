package leaderboard.service.board;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
import tools.jackson.databind.node.ObjectNode;

/** Changes a board's settings, and refuses a change that would strand or delete entries. */
@Component
public final class BoardPatcher {
    private static final long LONGEST_PAUSE = Times.SECOND;

    private final BoardVersions versions;
    private final BoardAdmin admin;
    private final BoardContents contents;
    private final SeasonChanges seasons;
    private final RedisRoom room;
    private final Clock clock;

    BoardPatcher(
            BoardVersions versions,
            BoardAdmin admin,
            BoardContents contents,
            SeasonChanges seasons,
            RedisRoom room,
            Clock clock) {
        this.versions = versions;
        this.admin = admin;
        this.contents = contents;
        this.seasons = seasons;
        this.room = room;
        this.clock = clock;
    }

    /**
     * How to go about a change.
     *
     * @param force lets a shorter {@code keep} delete archives at once, and a rolling window go with its entries
     * @param ended the rewards that are named also reach the periods that have ended and are not sealed
     */
    public record Options(boolean force, boolean ended, boolean dryRun) {}

    public record Patched(Board board, List<DefinitionJson.Change> changes) {}

    /** Applies a merge patch. */
    public Patched patch(String name, JsonNode patch, Options options) {
        return change(name, patch, options, board -> DefinitionJson.patch(name, board.definition(), patch));
    }

    /** Makes the board exactly this definition. If that leaves {@code shards} out, they stay as they are. */
    public Patched apply(String name, JsonNode json, Options options) {
        return change(
                name,
                json,
                options,
                board -> DefinitionJson.replace(
                        name,
                        board.definition(),
                        json.isObject() && !json.hasNonNull("shards")
                                ? ((ObjectNode) json.deepCopy())
                                        .set(
                                                "shards",
                                                DefinitionJson.write(name, board.definition())
                                                        .path("shards"))
                                : json));
    }

    /** What creating a board would set. */
    public List<DefinitionJson.Change> planNew(String name, JsonNode json) {
        Definition definition = DefinitionJson.parse(name, json);
        DefinitionRules.checkNew(definition, json);
        return DefinitionJson.changes(name, null, definition);
    }

    private Patched change(String name, JsonNode json, Options options, Function<Board, Definition> wanted) {
        return versions.change(name, live -> {
            Board board = live.board();
            long now = Times.now(clock);
            Definition patched = wanted.apply(board);
            DefinitionRules.checkChange(board.definition(), patched);
            PastRewards past = PastRewards.after(
                    board, patched, now, live.index().periods(), options.ended ? withRewards(json) : Set.of());
            List<DefinitionJson.Change> changes = DefinitionJson.changes(name, board.definition(), patched);
            if (changes.isEmpty() && past.equals(board.pastRewards())) {
                return new Patched(board, changes);
            }
            Integer shards = patched.storage().shards();
            if (json.has("shards") && shards != null && shards != board.shards()) {
                room.require(live, shards);
            }
            Board next = board.withDefinition(patched, past);
            Set<String> movedSeasons = seasons.check(live, next, now);
            List<Period> windows = WindowChanges.check(live, next, options.force);
            Predicate<Period> removed = period -> !period.isRolling()
                    && (!patched.cadences().containsKey(period.cadence()) || movedSeasons.contains(period.name()));
            boolean removes = !movedSeasons.isEmpty()
                    || !patched.cadences()
                            .keySet()
                            .containsAll(board.definition().cadences().keySet());
            if (removes) {
                requireEmpty(live, removed);
            }
            if (options.dryRun) {
                return new Patched(board, changes);
            }
            UnaryOperator<Board> commit =
                    current -> commit(current, current.withDefinition(patched, past), options.force);
            Board changed = removes ? remove(board, removed, commit) : commit.apply(board);
            if (!windows.isEmpty()) {
                StoreFailures.afterPartialChange(
                        () -> live.of(changed).periods().dropRemovedWindows());
            }
            return new Patched(changed, changes);
        });
    }

    private Board commit(Board current, Board next, boolean force) {
        if (next.definition().game().equals(current.definition().game())) {
            return versions.replace(current, next, force);
        }
        admin.createGame(next.definition().game());
        Board joining = versions.replace(current, next.awaitingGameBans(), force);
        StoreFailures.afterPartialChange(() -> versions.resume(joining));
        return next;
    }

    /** Commits a change that needs some periods to be empty, while submissions wait. */
    private Board remove(Board board, Predicate<Period> removed, UnaryOperator<Board> commit) {
        Board changed = versions.whilePausedUntil(board, Times.now(clock) + LONGEST_PAUSE, paused -> {
            requireEmpty(paused, removed);
            paused.index().periods().stream().filter(removed).forEach(paused.periods()::forget);
            return commit.apply(paused.board());
        });
        undoIfScored(board, changed, removed);
        return changed;
    }

    /** If the commit itself was slow, the pause has run out, and scores may have gone into a period that had to be empty. */
    private void undoIfScored(Board old, Board changed, Predicate<Period> removed) {
        versions.change(changed.name(), live -> {
            Board now = live.board();
            LiveBoard asBefore =
                    live.of(new Board(now.name(), now.incarnation(), now.version(), old.definition(), now.condition()));
            asBefore.periods().sizes(removed).findFirst().ifPresent(scored -> {
                commit(now, now.withDefinition(old.definition(), old.pastRewards()), false);
                throw holdsEntries(scored.period());
            });
            return now;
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
