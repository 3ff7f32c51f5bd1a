package leaderboard.shard.journal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.InFlight;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.Origin;
import leaderboard.core.period.Period;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.period.WindowStep;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.key.ShardRouter;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.write.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * Stores cells in a generation of shards that is not yet in use, whatever number of shards they come from. For each cell,
 * the last value given stands. The steps that have left a rolling window by the time it starts are left out.
 * After any failure the generation must be given up.
 */
public final class Loader implements AutoCloseable {
    /** Over all shards and periods, so that memory does not depend on their number. */
    private static final int MAX_BUFFERED_BYTES = 4 << 20;

    private static final int BYTES_PER_CELL = 150;
    private static final int SHORT_STEP = 100;

    private final Redis redis;
    private final long[] steps;
    private final Map<Destination, List<Cell>> buffers = new HashMap<>();
    private final Set<String> importRuns = new HashSet<>();

    /** Every old shard reports each seal and tombstone, and all new shards need to hear of it once. */
    private final Set<Cell> announced = new HashSet<>();

    /** One at a time, which keeps the steps in order while the next is put together. */
    private final InFlight sending = new InFlight(1);

    private final long startedAt;
    private final BooleanSupplier givesWay;
    private int cellsPerStep = Cost.UPDATES_PER_STEP;
    private Board target;
    private long buffered;

    private record Destination(int shard, String period) {}

    /** While {@code givesWay} holds, its steps are short, since a live request waits for the one under way. */
    public Loader(Redis redis, Board target, long now, BooleanSupplier givesWay) {
        this.givesWay = givesWay;
        this.startedAt = now;
        this.redis = redis;
        this.target = target;
        this.steps = new long[target.shards()];
        new ShardRecords(redis, target).create();
    }

    /** Cells of a period that the board no longer has are dropped, so the loader must know of any that it has gained. */
    public void follow(Board latest) {
        target = latest.at(target.placement());
    }

    public void add(Origin origin, Cell cell) {
        switch (cell.kind()) {
            case IMPORT_RUN -> importRuns.add(cell.value());
            case IMPORT_PROGRESS -> addProgress(origin, cell);
            case RECEIPT -> addReceipt(origin, cell);
            case SEAL, GONE, TOMBSTONE -> {
                if (announced.add(cell)) {
                    IntStream.range(0, target.shards()).forEach(shard -> add(shard, cell));
                }
            }
            default -> {
                if (!cell.followsFromSteps() && !target.windows().isPastStep(cell.period(), startedAt)) {
                    add(ShardRouter.shardOf(new PlayerId(cell.subject()), target.shards()), cell);
                }
            }
        }
    }

    /** Returns when all that has been added is stored. */
    public void flush() {
        List.copyOf(buffers.keySet()).forEach(this::send);
        sending.finish();
    }

    /** Checks that every step is still there, and readies the shards for use. Returns the imports' runs, as they are stored. */
    public Set<String> finish(long now) {
        flush();
        LoadFinishScript.run(redis, target, steps, now / 1000);
        return importRuns;
    }

    /** Only finished imports meet a change of shards, and their counts are then only added up. */
    private void addProgress(Origin origin, Cell cell) {
        if (origin.shards() == target.shards()) {
            add(origin.shard(), cell);
        } else {
            String field = cell.subject().contains("@")
                    ? cell.subject()
                    : cell.subject() + "@" + origin.generation() + "." + origin.shard();
            add(0, new Cell(cell.kind(), "", field, cell.value()));
        }
    }

    /** A receipt does not name its player, so it goes to every shard that the player could now be in. */
    private void addReceipt(Origin origin, Cell cell) {
        long first = ShardRouter.firstHash(origin.shard(), origin.shards());
        long last = ShardRouter.firstHash(origin.shard() + 1, origin.shards()) - 1;
        long route = Receipt.unpack(new Unpacker(cell.value())).route();
        if (route != Receipt.NO_ROUTE) {
            first = Math.max(first, route << 16);
            last = Math.min(last, (route << 16) | 0xFFFF);
        }
        IntStream.rangeClosed(
                        target.placement().shardOf(first), target.placement().shardOf(last))
                .forEach(shard -> add(shard, cell));
    }

    private void add(int shard, Cell cell) {
        Destination destination = new Destination(shard, WindowStep.periodOf(cell.period()));
        List<Cell> cells = buffers.computeIfAbsent(destination, _ -> new ArrayList<>());
        cells.add(cell);
        buffered += weight(cell);
        if (cells.size() >= cellsPerStep) {
            send(destination);
            cellsPerStep = givesWay.getAsBoolean() ? SHORT_STEP : Cost.UPDATES_PER_STEP;
        } else if (buffered > MAX_BUFFERED_BYTES) {
            flush();
        }
    }

    private void send(Destination destination) {
        List<Cell> cells = Objects.requireNonNull(buffers.remove(destination));
        buffered -= cells.stream().mapToLong(Loader::weight).sum();
        Call call = callFor(new Shard(target, destination.shard), destination.period, cells);
        if (call != null) {
            steps[destination.shard]++;
            var _ = sending.start(() -> redis.run(call));
        }
    }

    private @Nullable Call callFor(Shard shard, String name, List<Cell> cells) {
        if (name.isEmpty()) {
            return withCells(LoadShardScript.call(shard), cells);
        }
        // Of a window that has been removed only the removal matters, which takes out what was loaded before it.
        Optional<Cell> removal = cells.stream()
                .filter(cell -> cell.kind() == Cell.Kind.GONE && RollingWindow.isNamedBy(name))
                .findFirst();
        if (removal.isPresent()) {
            return withCells(LoadPeriodScript.call(shard, RollingWindow.periodNamed(name)), List.of(removal.get()));
        }
        Period period = target.storedPeriod(name);
        if (period == null || !target.definition().cadences().containsKey(period.cadence())) {
            return null;
        }
        return period.isRolling()
                ? LoadWindowScript.call(shard, period, cells)
                : withCells(LoadPeriodScript.call(shard, period), cells);
    }

    private static Call withCells(Call call, List<Cell> cells) {
        cells.forEach(cell -> call.with(cell.kind().letter(), cell.subject(), cell.value()));
        return call;
    }

    private static long weight(Cell cell) {
        return (long) BYTES_PER_CELL + cell.value().length();
    }

    @Override
    public void close() {
        sending.close();
    }
}
