package leaderboard.service.access;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import leaderboard.archive.access.AuditLog;
import leaderboard.archive.journal.Instances;
import leaderboard.core.score.ArrivalClock;
import leaderboard.core.store.AuditRecord;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.board.Boards;
import leaderboard.shard.catalog.AuditOutbox;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Records each change by an admin before it is made, so that none happens unrecorded. While MySQL is away, the records wait in Redis. */
@Component
public final class Audit {
    private static final Logger LOG = LoggerFactory.getLogger(Audit.class);

    private final AuditLog log;
    private final AuditOutbox outbox;
    private final Instances instances;
    private final Boards boards;
    private final ArrivalClock clock;

    Audit(AuditLog log, AuditOutbox outbox, Instances instances, Boards boards, ArrivalClock clock) {
        this.log = log;
        this.outbox = outbox;
        this.instances = instances;
        this.boards = boards;
        this.clock = clock;
    }

    /** A change that is about to be made. It gets one record for each of its players, so that an erasure can find them. */
    public record Change(
            String keyName,
            String action,
            @Nullable String board,
            @Nullable String game,
            List<PlayerId> players,
            @Nullable String reason,
            @Nullable String request) {}

    /** Throws if it cannot be recorded. */
    public List<AuditRecord> begin(Change change) {
        List<AuditRecord> records = IntStream.range(0, Math.max(1, change.players.size()))
                .mapToObj(i -> new AuditRecord(
                        clock.next(),
                        ThreadLocalRandom.current().nextInt(),
                        change.keyName,
                        change.action,
                        change.board,
                        change.game,
                        change.players.isEmpty() ? null : change.players.get(i).toString(),
                        change.reason,
                        change.request,
                        null,
                        false))
                .toList();
        inEitherStore(() -> log.put(records), () -> outbox.put(records));
        return records;
    }

    public void finish(List<AuditRecord> begun, @Nullable String changes) {
        List<AuditRecord> records =
                begun.stream().map(record -> record.finish(changes)).toList();
        ifPossible(() -> inEitherStore(() -> log.put(records), () -> outbox.put(records)));
    }

    /** For a change that was refused. */
    public void withdraw(List<AuditRecord> begun) {
        ifPossible(() -> inEitherStore(() -> log.delete(begun), () -> outbox.delete(begun)));
    }

    public void storeWaiting() {
        boards.retrying(_ -> {
            outbox.drain(log::put);
            return true;
        });
    }

    /** Up to {@code limit} records that pass the filters, newest first, from before the one with this time and nonce. */
    public List<AuditRecord> list(
            long at,
            int nonce,
            @Nullable String board,
            @Nullable PlayerId player,
            Predicate<AuditRecord> visible,
            int limit) {
        return log.before(at, nonce, board, player == null ? null : player.toString())
                .filter(visible)
                .limit(limit)
                .toList();
    }

    /** Takes the player out of the records of some boards, and of a game. */
    public void erase(PlayerId player, Predicate<String> ofBoards, @Nullable String game) {
        storeWaiting();
        log.before(Long.MAX_VALUE, 0, null, player.toString())
                .filter(record ->
                        record.board() == null ? Objects.equals(record.game(), game) : ofBoards.test(record.board()))
                .forEach(log::blank);
    }

    private void inEitherStore(Runnable inMySql, Runnable inRedis) {
        try {
            if (instances.isInTouch()) {
                inMySql.run();
                return;
            }
        } catch (DataAccessException e) {
            LOG.debug("The record waits in Redis", e);
        }
        boards.retrying(_ -> {
            inRedis.run();
            return true;
        });
    }

    /** The caller must hear what became of the change itself. Its record stays, as one whose outcome is unknown. */
    private static void ifPossible(Runnable work) {
        try {
            work.run();
        } catch (Problem e) {
            LOG.warn("Could not record the outcome of a change: {}", e.detail());
        }
    }
}
