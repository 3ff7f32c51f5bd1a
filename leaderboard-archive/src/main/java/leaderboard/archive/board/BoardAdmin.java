package leaderboard.archive.board;

import java.security.SecureRandom;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.EventTable;
import leaderboard.archive.sql.PeriodTable;
import leaderboard.archive.sql.Sql;
import leaderboard.shard.board.Board;
import leaderboard.shard.board.Definition;
import leaderboard.shard.board.DefinitionJson;
import leaderboard.shard.board.DefinitionRules;
import leaderboard.shard.board.Names;
import leaderboard.shard.catalog.Salvage;
import leaderboard.shard.period.Period;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Creates and deletes boards, and brings them back after a loss. */
@Component
public final class BoardAdmin {
    private static final long INCARNATIONS = 1L << 51;

    private final BoardTable table;
    private final PeriodTable periods;
    private final EventTable events;
    private final Settler settler;
    private final Revisions revisions;
    private final Occupancy occupancy;
    private final Salvage salvage;
    private final Clock clock;
    private final SecureRandom random = new SecureRandom();

    /** A board that was created, or that was there already with the same definition. */
    public record Put(Board board, boolean created) {}

    BoardAdmin(
            BoardTable table,
            PeriodTable periods,
            EventTable events,
            Settler settler,
            Revisions revisions,
            Occupancy occupancy,
            Salvage salvage,
            Clock clock) {
        this.table = table;
        this.periods = periods;
        this.events = events;
        this.settler = settler;
        this.revisions = revisions;
        this.occupancy = occupancy;
        this.salvage = salvage;
        this.clock = clock;
    }

    public Put put(String name, JsonNode json) {
        Definition definition = DefinitionJson.parse(Names.board(name), json);
        while (true) {
            Optional<Board> existing = settler.settle(name);
            if (existing.isPresent()) {
                List<String> differences =
                        DefinitionJson.differences(name, existing.get().definition(), definition);
                if (!differences.isEmpty()) {
                    throw Problem.Code.BOARD_CONFLICT.because("Board '" + name + "' exists with other settings for "
                            + differences + "; change it with PATCH");
                }
                return new Put(existing.get(), false);
            }
            DefinitionRules.checkNew(definition, json);
            Board board = new Board(name, random.nextLong(INCARNATIONS), 1, definition, Board.Condition.NORMAL);
            if (inserted(board)) {
                Sql.begun(() -> settler.settle(name));
                return new Put(board, true);
            }
        }
    }

    private boolean inserted(Board board) {
        try {
            table.insert(BoardRow.of(board, BoardRow.CREATING, Times.now(clock)));
            return true;
        } catch (DuplicateKeyException e) {
            return false;
        } catch (DataAccessException e) {
            throw Sql.unavailable(e).midway();
        }
    }

    public void delete(String name, boolean force) {
        if (force && settler.purgeOrphan(name)) {
            return;
        }
        revisions.change(name, board -> {
            if (force) {
                return delete(board);
            }
            requireEmpty(board);
            return revisions.whilePaused(board, paused -> {
                requireEmpty(paused);
                return delete(paused);
            });
        });
    }

    private Board delete(Board board) {
        return revisions.store(board.next(), BoardRow.DELETING, () -> {});
    }

    private void requireEmpty(Board board) {
        occupancy.firstWithEntries(board, _ -> true).ifPresent(period -> {
            throw Problem.Code.BOARD_CONFLICT.because("Board '" + board.name() + "' has entries, in " + period.name()
                    + " for one; add ?force=true to delete them all");
        });
    }

    /** Does nothing to a board that has lost nothing. */
    public void acceptLoss(String name) {
        revisions.change(name, board -> {
            if (occupancy.isWhole(board)) {
                return board;
            }
            // Recorded before the shards work again, so that no period is ever shown as whole. A score may be dated up
            // to a minute ahead.
            Board marked = revisions.store(board.withLossBefore(Times.now(clock) + Times.MINUTE));
            Sql.begun(() -> salvage.run(
                    marked,
                    periods(board, events.periodsOf(board.incarnation())),
                    periods(board, periods.unpublished(board.incarnation()))));
            return marked;
        });
    }

    private static List<Period> periods(Board board, List<String> names) {
        return names.stream().map(board::storedPeriod).filter(Objects::nonNull).toList();
    }
}
