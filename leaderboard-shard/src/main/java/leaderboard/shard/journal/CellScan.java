package leaderboard.shard.journal;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.journal.Cell;
import leaderboard.core.period.Period;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.key.Shard;
import leaderboard.shard.period.StoredSteps;
import leaderboard.shard.redis.Redis;

/**
 * Reads all that a shard holds while it goes on changing. The result is of no one instant, but each cell that is missed or
 * out of date has a journal record from after the scan began.
 */
public record CellScan(Redis redis, Board board) {
    public void run(int number, Consumer<Cell> sink) {
        Shard shard = new Shard(board, number);
        if (number == 0) {
            // Tombstones that overlap would hide each other, so they come from one shard.
            names(shard.tombstones(), Cell.Kind.TOMBSTONE, sink);
            redis.commands()
                    .hashScan(
                            CatalogKeys.imports(board),
                            "*",
                            (_, run) -> sink.accept(new Cell(Cell.Kind.IMPORT_RUN, "", "", run)));
        }
        Set<String> periods = new HashSet<>();
        redis.commands().hashScan(shard.record(), "*", (field, value) -> {
            if (field.startsWith("p:")) {
                periods.add(field.substring(2));
            } else if (field.startsWith("s:")) {
                sink.accept(new Cell(Cell.Kind.SEAL, field.substring(2), "", value));
            } else if (field.startsWith("i:")) {
                sink.accept(new Cell(Cell.Kind.IMPORT_PROGRESS, "", field, value));
            }
        });
        for (Period period : board.storedPeriods(periods)) {
            if (period.isRolling()) {
                new StoredSteps(redis, shard, period).scan(sink);
            }
            hash(shard.players(period), Cell.Kind.ENTRY, period.name(), sink);
            hash(shard.bannedEntries(period), Cell.Kind.HIDDEN_ENTRY, period.name(), sink);
            hash(shard.metadata(period), Cell.Kind.METADATA, period.name(), sink);
            hash(shard.groups(period), Cell.Kind.ENTRY_GROUPS, period.name(), sink);
        }
        names(shard.bans(), Cell.Kind.BAN, sink);
        hash(shard.pendingBans(), Cell.Kind.PENDING_BAN, "", sink);
        hash(shard.banNotes(Ban.Scope.BOARD), Cell.Kind.BAN_NOTE, "", sink);
        hash(shard.banNotes(Ban.Scope.GAME), Cell.Kind.GAME_BAN, "", sink);
        hash(shard.profiles(), Cell.Kind.PROFILE, "", sink);
        hash(shard.memberships(), Cell.Kind.MEMBERSHIPS, "", sink);
        // In this order, because the first hash becomes the second when it ages.
        hash(shard.receipts(), Cell.Kind.RECEIPT, "", sink);
        hash(shard.oldReceipts(), Cell.Kind.RECEIPT, "", sink);
    }

    /** Hands over the profiles of all shards, some at a time. */
    public void profiles(Consumer<List<Cell>> sink) {
        for (Shard shard : Shard.all(board)) {
            redis.commands()
                    .hashScanInSteps(
                            shard.profiles(),
                            "*",
                            step -> sink.accept(step.entrySet().stream()
                                    .map(one -> new Cell(Cell.Kind.PROFILE, "", one.getKey(), one.getValue()))
                                    .toList()));
        }
    }

    private void hash(String key, Cell.Kind kind, String period, Consumer<Cell> sink) {
        redis.commands().hashScan(key, "*", (subject, value) -> sink.accept(new Cell(kind, period, subject, value)));
    }

    private void names(String key, Cell.Kind kind, Consumer<Cell> sink) {
        redis.commands().allNames(key).forEach(name -> sink.accept(new Cell(kind, "", name, "1")));
    }
}
