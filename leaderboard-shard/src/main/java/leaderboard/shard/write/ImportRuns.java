package leaderboard.shard.write;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import leaderboard.core.board.Board;
import leaderboard.core.score.ImportRun;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.CatalogKeys;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;
import org.jspecify.annotations.Nullable;

/** One board's imports, each remembered for a day. {@code lib/import_progress.lua} says how the shards count their rows. */
public record ImportRuns(Redis redis, ScoreWriter writer, Board board) {
    private static final long REMEMBERED = Times.micros(Duration.ofDays(1));

    public Optional<ImportRun> find(String id) {
        return Optional.ofNullable(stored(id)).map(ImportRuns::unpack);
    }

    /** In no order. */
    public List<ImportRun> list() {
        return redis.commands().hashScan(CatalogKeys.imports(board), "*").values().stream()
                .map(ImportRuns::unpack)
                .toList();
    }

    /**
     * Passes this id's existing run, if any, to {@code choose}, stores the result, and lets the shards take its rows.
     * Refused as superseded when someone else stores a run in between.
     */
    public ImportRun begin(String id, Function<Optional<ImportRun>, ImportRun> choose) {
        String seen = stored(id);
        ImportRun run = choose.apply(Optional.ofNullable(seen).map(ImportRuns::unpack));
        String packed = Bytes.of(Json.MAPPER.writeValueAsBytes(run));
        ImportBeginScript.run(redis, board, id, seen, packed);
        ImportOpenScript.run(redis, board, field(run), packed);
        return run;
    }

    /** Applies those rows of the step that its shard has not had, so it is safe to repeat. */
    public void apply(ImportRun run, ImportWriter.Step step) {
        if (step.shards() != board.shards()) {
            throw Problem.Code.UNAVAILABLE.because("The board's shards changed while the file was being checked");
        }
        List<Outcome> outcomes = new ArrayList<>(step.rows().size());
        WriteRound round =
                writer.newRound(new WriteScript.ImportPosition(field(run), ImportRun.tag(run.id()), step.rowsBefore()));
        step.rows().forEach(row -> round.add(board, row, outcomes::add));
        round.send();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failed(Problem problem)) {
                throw problem;
            }
        }
    }

    public ImportRun.Progress progress(ImportRun run) {
        List<Shard> shards = Shard.all(board);
        new ShardRecords(redis, board).requireCurrent(shards);
        long[] sums = new long[3];
        // A change of shards leaves the old shards' counts in the first new one, each under its field and
        // "@GENERATION.SHARD".
        List<String> counts = new ArrayList<>(redis.commands()
                .hashScan(shards.getFirst().record(), field(run) + "@*")
                .values());
        redis.commands()
                .hashGetInEach(shards.stream().map(Shard::record).toList(), field(run))
                .forEach(reply -> Optional.ofNullable(reply.bytesOrNull(0)).ifPresent(counts::add));
        for (String packed : counts) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += (long) Double.longBitsToDouble(Bytes.toLong(packed, i * Double.BYTES, Double.BYTES));
            }
        }
        return new ImportRun.Progress(sums[0], sums[1], sums[2]);
    }

    /** Whether some import can still be resumed. Its progress is counted by shard, so the shards must stay as they are. */
    public boolean anyUnfinished() {
        return list().stream().anyMatch(run -> progress(run).processed() < run.rows());
    }

    /** Puts a run from the journal back, unless its id has a later one. */
    public void restore(String packed) {
        ImportRun run = unpack(packed);
        if (find(run.id()).filter(known -> known.touchedAt() >= run.touchedAt()).isEmpty()) {
            redis.commands().hashPut(CatalogKeys.imports(board), Bytes.ofText(run.id()), packed);
        }
    }

    /** The counts so far, by the name of each period that was open to some row. */
    public Map<String, ImportRun.PeriodCounts> periods(ImportRun run) {
        Map<String, ImportRun.PeriodCounts> counts = new HashMap<>();
        for (Shard shard : Shard.all(board)) {
            redis.commands().hashScan(shard.record(), field(run) + ":*").forEach((field, rows) -> {
                // The field is i:TOKEN:applied:PERIOD or i:TOKEN:rejected:PERIOD.
                String[] parts = field.split("@", 2)[0].split(":", 4);
                long count = Long.parseLong(rows);
                counts.merge(
                        parts[3],
                        parts[2].equals("applied")
                                ? new ImportRun.PeriodCounts(count, 0)
                                : new ImportRun.PeriodCounts(0, count),
                        (one, other) -> new ImportRun.PeriodCounts(
                                one.applied() + other.applied(), one.rejected() + other.rejected()));
            });
        }
        return counts;
    }

    /** Forgets the imports that have not been sent for a day, and the progress of runs that are no longer listed. */
    public void tidy(long now) {
        if (list().isEmpty()) {
            return;
        }
        // A run is listed before it has any progress, so reading the list after the fields cannot miss a new one.
        Map<Shard, Set<String>> fields = new HashMap<>();
        Shard.all(board)
                .forEach(shard -> fields.put(
                        shard, redis.commands().hashScan(shard.record(), "i:*").keySet()));
        Set<String> kept = new HashSet<>();
        for (ImportRun run : list()) {
            if (run.touchedAt() + REMEMBERED < now) {
                redis.commands().hashDelete(CatalogKeys.imports(board), List.of(Bytes.ofText(run.id())));
            } else {
                kept.add(run.token());
            }
        }
        fields.forEach((shard, names) -> redis.commands()
                .hashDelete(
                        shard.record(),
                        names.stream()
                                .filter(field -> !kept.contains(field.split("[:@]", 3)[1]))
                                .toList()));
    }

    private @Nullable String stored(String id) {
        return redis.commands().hashGet(CatalogKeys.imports(board), Bytes.ofText(id));
    }

    private static ImportRun unpack(String bytes) {
        return Json.MAPPER.readValue(Bytes.toArray(bytes), ImportRun.class);
    }

    private static String field(ImportRun run) {
        return "i:" + run.token();
    }
}
