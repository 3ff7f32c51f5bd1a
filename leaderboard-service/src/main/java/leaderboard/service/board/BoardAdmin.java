package leaderboard.service.board;

import java.security.SecureRandom;
import java.util.List;
import leaderboard.archive.board.StoredBoards;
import leaderboard.core.board.Board;
import leaderboard.core.board.Definition;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.DefinitionRules;
import leaderboard.core.board.Games;
import leaderboard.core.board.Names;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Problem;
import leaderboard.shard.LiveBoard;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Creates and deletes boards. */
@Component
public final class BoardAdmin {
    private static final long INCARNATIONS = 1L << 51;

    private final StoredBoards stored;

    private final BoardPublisher publisher;
    private final BoardVersions versions;
    private final BoardContents contents;
    private final Boards boards;

    private final SecureRandom random = new SecureRandom();

    BoardAdmin(
            StoredBoards stored,
            BoardPublisher publisher,
            BoardVersions versions,
            BoardContents contents,
            Boards boards) {
        this.stored = stored;

        this.publisher = publisher;
        this.versions = versions;
        this.contents = contents;
        this.boards = boards;
    }

    /** A board that was created, or that was there already with the same definition. */
    public record Put(Board board, boolean created) {}

    public Put put(String name, JsonNode json) {
        Definition definition = DefinitionJson.parse(Names.board(name), json);
        return boards.retrying(_ -> publisher
                .publish(name)
                .map(existing -> confirm(existing, definition, json))
                .orElseGet(() -> create(name, definition, json)));
    }

    private static Put confirm(Board existing, Definition definition, JsonNode json) {
        // The number of shards can change by itself, so a definition that leaves it out matches any.
        List<String> differences =
                DefinitionJson.differences(existing.name(), existing.definition(), definition).stream()
                        .filter(setting -> !setting.equals("shards") || json.hasNonNull("shards"))
                        .toList();
        if (!differences.isEmpty()) {
            throw Problem.Code.BOARD_CONFLICT.because("Board '" + existing.name() + "' exists with other settings for "
                    + differences + "; change it with PATCH");
        }
        return new Put(existing, false);
    }

    private Put create(String name, Definition definition, JsonNode json) {
        DefinitionRules.checkNew(definition, json);
        createGame(definition.game());
        Board board = newBoard(name, definition).awaitingGameBans();
        StoreFailures.afterPartialChange(() -> {
            store(board);
            versions.resume(board);
        });
        return new Put(board, true);
    }

    /** Makes the board that holds a game's profiles and bans, unless it is there. */
    public void createGame(String game) {
        String name = Games.boardOf(game);
        boards.retrying(_ -> {
            if (boards.find(name).isEmpty() && publisher.publish(name).isEmpty()) {
                store(newBoard(name, DefinitionJson.parse(name, Games.definition(game))));
            }
            return true;
        });
    }

    private Board newBoard(String name, Definition definition) {
        return new Board(name, random.nextLong(INCARNATIONS), 1, definition, Board.Condition.NORMAL);
    }

    private void store(Board board) {
        if (!stored.create(board)) {
            throw new Refusal(Refusal.Reason.SUPERSEDED);
        }
        publisher.publish(board.name());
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
}
