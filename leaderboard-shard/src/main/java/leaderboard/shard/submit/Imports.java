package leaderboard.shard.submit;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.Unpacker;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Remembers imports for a day. Each shard counts the rows that it has had, in the script that applies them, so a file
 * that is sent again resumes in every shard exactly where it stopped.
 */
@Component
public final class Imports {
    private static final Script BEGIN = Script.load("import_begin");
    private static final long REMEMBERED = Times.micros(Duration.ofDays(1));
    private static final String NO_PROGRESS = "\0".repeat(3 * Double.BYTES);

    private final Redis redis;
    private final Boards boards;
    private final PeriodOpener opener;
    private final ArrivalClock arrivals;
    private final Clock clock;

    Imports(Redis redis, Boards boards, PeriodOpener opener, ArrivalClock arrivals, Clock clock) {
        this.redis = redis;
        this.boards = boards;
        this.opener = opener;
        this.arrivals = arrivals;
        this.clock = clock;
    }

    /** Returns the periods that a row addresses, or throws what the board's rules have against it. Changes nothing. */
    public static List<Period> check(Board board, Submission row, long now) {
        Write write = Write.of(board, row, now, true);
        if (write.refusal() != null) {
            throw write.refusal();
        }
        return write.periods();
    }

    public Optional<ImportRun> find(Board board, String id) {
        return Optional.ofNullable(stored(board, id)).map(ImportRun::unpack);
    }

    private @Nullable String stored(Board board, String id) {
        return redis.run(Commands.read("HGET", CatalogKeys.imports(board), Bytes.ofText(id)))
                .bytesOrNull(0);
    }

    /**
     * Starts a run for a file that has been checked, or goes on with the one that this id already has.
     *
     * @param repeatable a run that has finished gives way to a new one, which applies the rows again
     */
    public ImportRun begin(Board started, String id, String fingerprint, long rows, boolean repeatable) {
        return boards.withSame(started, board -> {
            long now = Times.now(clock);
            String seen = stored(board, id);
            ImportRun run = seen == null ? null : ImportRun.unpack(seen).touched(now);
            if (run == null || (repeatable && progress(board, run).processed() == run.rows())) {
                // The rows' default times end now. Starting now would date the last ones in the future.
                run = new ImportRun(
                        id, fingerprint, UUID.randomUUID().toString(), rows, arrivals.next() - rows + 1, now, now);
            } else if (!run.fingerprint().equals(fingerprint)) {
                throw Problem.Code.ID_REUSED.because(
                        "The Idempotency-Key was used for another file or other parameters; give this import its own");
            }
            redis.run(BEGIN.call(
                            List.of(CatalogKeys.BOARDS, CatalogKeys.imports(board)),
                            board.name(),
                            board.incarnation(),
                            board.version())
                    .with(Bytes.ofText(id), seen == null ? "" : seen, run.pack()));
            String field = run.progressField();
            redis.run(Shard.all(board).stream()
                    .map(shard -> Commands.write(shard, "HSETNX", shard.record(), field, NO_PROGRESS))
                    .toList());
            return run;
        });
    }

    /** The writer must be given all of the file's rows, in order, each time. */
    public ImportWriter writer(Board board, ImportRun run) {
        return new ImportWriter(board, (shard, rows, before) -> send(shard, run, rows, before));
    }

    private void send(Shard started, ImportRun run, List<Submission> rows, long rowsBefore) {
        boards.withSame(started.board(), board -> {
            if (board.condition().paused()) {
                throw new Refusal(Refusal.Reason.STALE);
            }
            long now = Times.now(clock);
            List<Write> writes =
                    rows.stream().map(row -> Write.of(board, row, now, true)).toList();
            Call call = new WriteBatch(new Shard(board, started.number()), clock)
                    .importing(writes, run.progressField(), rowsBefore);
            try {
                return redis.run(call);
            } catch (Refusal refusal) {
                refusal.expect(Refusal.Reason.UNOPENED);
                opener.open(board, writes, new HashSet<>());
                return redis.run(call);
            }
        });
    }

    public ImportRun.Progress progress(Board started, ImportRun run) {
        long[] sums = new long[3];
        List<Reply> replies = boards.withSame(
                started,
                board -> redis.run(Shard.all(board).stream()
                        .map(shard -> Commands.read(shard, "HGET", shard.record(), run.progressField()))
                        .toList()));
        for (Reply reply : replies) {
            Unpacker counts = new Unpacker(Objects.requireNonNullElse(reply.bytesOrNull(0), NO_PROGRESS));
            for (int i = 0; i < sums.length; i++) {
                sums[i] += (long) Double.longBitsToDouble(counts.number(Double.BYTES));
            }
        }
        return new ImportRun.Progress(sums[0], sums[1], sums[2]);
    }

    /** The counts so far, by the name of each period that was open to some row. */
    public Map<String, ImportRun.PeriodCounts> periods(Board board, ImportRun run) {
        Map<String, ImportRun.PeriodCounts> counts = new HashMap<>();
        for (Shard shard : Shard.all(board)) {
            Scans.fields(redis, shard.record(), run.progressField() + ":*").forEach((field, rows) -> {
                // The field is i:TOKEN:applied:PERIOD or i:TOKEN:rejected:PERIOD.
                String[] parts = field.split(":", 4);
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

    /** The board's remembered imports, newest first. */
    public List<ImportRun> list(Board board) {
        return Scans.fields(redis, CatalogKeys.imports(board), "*").values().stream()
                .map(ImportRun::unpack)
                .sorted(Comparator.comparingLong(ImportRun::startedAt)
                        .reversed()
                        .thenComparing(ImportRun::id))
                .toList();
    }

    /** Forgets the imports that have not been sent for a day, and the progress of runs that are no longer listed. */
    public void tidy(Board board) {
        if (list(board).isEmpty()) {
            return;
        }
        // A run is listed before it has any progress, so reading the list second cannot miss a new one.
        Map<Shard, Set<String>> fields = new HashMap<>();
        Shard.all(board)
                .forEach(shard -> fields.put(
                        shard, Scans.fields(redis, shard.record(), "i:*").keySet()));
        Set<String> kept = new HashSet<>();
        for (ImportRun run : list(board)) {
            if (run.touchedAt() + REMEMBERED < Times.now(clock)) {
                redis.run(Commands.write("HDEL", CatalogKeys.imports(board), Bytes.ofText(run.id())));
            } else {
                kept.add(run.token());
            }
        }
        fields.forEach((shard, names) -> redis.run(names.stream()
                .filter(field -> !kept.contains(field.split(":", 3)[1]))
                .map(field -> Commands.write(shard, "HDEL", shard.record(), field))
                .toList()));
    }
}
