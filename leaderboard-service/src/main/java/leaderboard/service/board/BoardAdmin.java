package leaderboard.service.board;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import leaderboard.archive.board.StoredBoards;
import leaderboard.archive.event.EventLog;
import leaderboard.archive.read.ArchivedPeriods;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.DefinitionRules;
import leaderboard.core.board.Names;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Creates and deletes boards, and brings them back after a loss. */
@Component
public final class BoardAdmin {
    private static final long INCARNATIONS = 1L << 51;

    private final StoredBoards stored;
    private final ArchivedPeriods archive;
    private final EventLog events;
    private final BoardPublisher publisher;
    private final BoardVersions versions;
    private final BoardContents contents;
    private final Boards boards;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    BoardAdmin(
            StoredBoards stored,
            ArchivedPeriods archive,
            EventLog events,
            BoardPublisher publisher,
            BoardVersions versions,
            BoardContents contents,
            Boards boards,
            Clock clock) {
        this.stored = stored;
        this.archive = archive;
        this.events = events;
        this.publisher = publisher;
        this.versions = versions;
        this.contents = contents;
        this.boards = boards;
        this.clock = clock;
    }

    /** A board that was created, or that was there already with the same definition. */
    public record Put(Board board, boolean created) {}

    public Put put(String name, JsonNode json) {
        Definition definition = DefinitionJson.parse(Names.board(name), json);
        return boards.retrying(_ -> publisher
                .publish(name)
                .map(existing -> confirm(existing, definition))
                .orElseGet(() -> create(name, definition, json)));
    }

    private static Put confirm(Board existing, Definition definition) {
        List<String> differences = DefinitionJson.differences(existing.name(), existing.definition(), definition);
        if (!differences.isEmpty()) {
            throw Problem.Code.BOARD_CONFLICT.because("Board '" + existing.name() + "' exists with other settings for "
                    + differences + "; change it with PATCH");
        }
        return new Put(existing, false);
    }

    private Put create(String name, Definition definition, JsonNode json) {
        DefinitionRules.checkNew(definition, json);
        Board board = new Board(name, random.nextLong(INCARNATIONS), 1, definition, Board.Condition.NORMAL);
        StoreFailures.afterPartialChange(() -> {
            if (!stored.create(board)) {
                throw new Refusal(Refusal.Reason.SUPERSEDED);
            }
            publisher.publish(name);
        });
        return new Put(board, true);
    }

    public void delete(String name, boolean force) {
        if (force && publisher.purgeOrphan(name)) {
            return;
        }
        versions.change(name, live -> {
            if (force) {
                return versions.delete(live.board());
            }
            requireEmpty(live);
            return versions.whilePaused(live.board(), paused -> {
                requireEmpty(paused);
                return versions.delete(paused.board());
            });
        });
    }

    private void requireEmpty(LiveBoard live) {
        contents.firstWithEntries(live, _ -> true).ifPresent(period -> {
            throw Problem.Code.BOARD_CONFLICT.because("Board '" + live.board().name() + "' has entries, in "
                    + period.name() + " for one; add ?force=true to delete them all");
        });
    }

    /** Does nothing to a board that has lost nothing. */
    public void acceptLoss(String name) {
        versions.change(name, live -> {
            Board board = live.board();
            if (!contents.hasLostData(live)) {
                return board;
            }
            // The loss is recorded before the shards work again, so that no period is ever shown as whole.
            // A score may be dated up to a minute ahead.
            long now = Times.now(clock);
            Board next = versions.replace(board, board.withLossBefore(now + Times.MINUTE), false);
            StoreFailures.afterPartialChange(() -> boards.handle(next)
                    .run(current ->
                            current.lossRecovery().run(events.everArchived(board), archive.beingCopied(board), now)));
            return next;
        });
    }
}
