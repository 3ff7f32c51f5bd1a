package leaderboard.shard.submit;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.CatalogKeys;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Refusal;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Scans;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.Unpacker;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Problem;
import leaderboard.shard.value.Times;
import org.springframework.stereotype.Component;

/**
 * Remembers imports for a day. Each shard counts the rows that it has had, in the script that applies them, so a file
 * that is sent again resumes in every shard exactly where it stopped.
 */
@Component
public final class Imports {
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

    /** Throws what the board's rules have against a row, and changes nothing. */
    public static void check(Board board, Submission row, long now) {
        Problem refusal = Write.of(board, row, now, true).refusal();
        if (refusal != null) {
            throw refusal;
        }
    }

    /** Starts a run for a file that has been checked, or finds the one that this id already has. */
    public ImportRun begin(Board board, String id, String fingerprint, long rows) {
        long now = Times.now(clock);
        String key = CatalogKeys.imports(board);
        String field = Bytes.ofText(id);
        // The rows' default times end now. Starting now would date the last ones in the future.
        long firstArrival = arrivals.next() - rows + 1;
        ImportRun fresh = new ImportRun(id, fingerprint, UUID.randomUUID().toString(), rows, firstArrival, now, now);
        redis.run(Commands.write(board, "HSETNX", key, field, fresh.pack()));
        ImportRun run =
                ImportRun.unpack(redis.run(Commands.read("HGET", key, field)).bytes(0));
        if (!run.fingerprint().equals(fingerprint)) {
            throw Problem.Code.ID_REUSED.because(
                    "The Idempotency-Key was used for another file or other parameters; give this import its own");
        }
        redis.run(Commands.write(board, "HSET", key, field, run.touched(now).pack()));
        redis.run(Shard.all(board).stream()
                .map(shard -> Commands.write(shard, "HSETNX", shard.record(), run.progressField(), NO_PROGRESS))
                .toList());
        return run;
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

    public ImportRun.Progress progress(Board board, ImportRun run) {
        long[] sums = new long[3];
        for (Reply reply : redis.run(Shard.all(board).stream()
                .map(shard -> Commands.read(shard, "HGET", shard.record(), run.progressField()))
                .toList())) {
            Unpacker counts = new Unpacker(Objects.requireNonNullElse(reply.bytesOrNull(0), NO_PROGRESS));
            for (int i = 0; i < sums.length; i++) {
                sums[i] += (long) Double.longBitsToDouble(counts.number(Double.BYTES));
            }
        }
        return new ImportRun.Progress(sums[0], sums[1], sums[2]);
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

    /** Forgets the imports that have not been sent for a day. */
    public void tidy(Board board) {
        for (ImportRun run : list(board)) {
            if (run.touchedAt() + REMEMBERED < Times.now(clock)) {
                redis.run(Commands.write("HDEL", CatalogKeys.imports(board), Bytes.ofText(run.id())));
                redis.run(Shard.all(board).stream()
                        .map(shard -> Commands.write(shard, "HDEL", shard.record(), run.progressField()))
                        .toList());
            }
        }
    }
}
