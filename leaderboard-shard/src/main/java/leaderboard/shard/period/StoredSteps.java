package leaderboard.shard.period;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import leaderboard.core.journal.Cell;
import leaderboard.core.period.Period;
import leaderboard.core.period.WindowStep;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Reads the steps of a rolling window in one shard, as {@code lib/steps.lua} and {@code lib/windows.lua} store them. */
public record StoredSteps(Redis redis, Shard shard, Period window) {
    /** Hands over each step as a cell, and then the metadata of those that have any. */
    public void scan(Consumer<Cell> sink) {
        int count = Cost.BUDGET / Cost.ofUpdate(shard.board(), window);
        redis.commands()
                .hashScanInSteps(
                        shard.steps(window),
                        "*",
                        count,
                        some -> some.forEach((player, steps) -> {
                            for (Unpacker in = new Unpacker(steps); in.hasMore(); ) {
                                String step = name(in.number(5));
                                in.letter();
                                sink.accept(new Cell(Cell.Kind.ENTRY, step, player, in.sized(1)));
                            }
                        }));
        redis.commands().hashScan(shard.stepMetadata(window), "*", (field, document) -> {
            String[] parts = field.split(" ", 2);
            sink.accept(new Cell(Cell.Kind.METADATA, name(Long.parseLong(parts[0])), parts[1], document));
        });
    }

    /** The metadata of each player's step, in the order given, as byte strings that are empty for none. */
    public List<String> metadata(List<Map.Entry<PlayerId, WindowStep>> steps) {
        List<String> fields = steps.stream()
                .map(one -> one.getValue().second() + " " + one.getKey().bytes())
                .toList();
        return redis.commands().hashGet(shard.stepMetadata(window), fields).stream()
                .map(document -> Objects.requireNonNullElse(document, ""))
                .toList();
    }

    private String name(long second) {
        return new WindowStep(window.name(), second).name();
    }
}
