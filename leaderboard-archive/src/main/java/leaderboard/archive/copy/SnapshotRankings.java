package leaderboard.archive.copy;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.archive.sql.TaskTable;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.BackgroundThrottle;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** The ranking of each live period at its board's latest snapshot, which {@code live_standings} and {@code movement} show. */
@Component
public final class SnapshotRankings {

    private final SnapshotTable table;
    private final StandingTable standings;
    private final TaskTable tasks;
    private final BackgroundThrottle throttle;

    SnapshotRankings(SnapshotTable table, StandingTable standings, TaskTable tasks, BackgroundThrottle throttle) {
        this.table = table;
        this.standings = standings;
        this.tasks = tasks;
        this.throttle = throttle;
    }

    /** The ranks that some players had, and when. */
    public record Ranks(long takenAt, Map<PlayerId, Long> byPlayer) {}

    /** Empty when the period has no snapshot. */
    public Optional<Ranks> ranks(Board board, Period period, List<PlayerId> players, Ranking ranking) {
        return table.ranking(board.incarnation(), period.name()).map(stored -> {
            Map<PlayerId, Long> ranks = new HashMap<>();
            if (!players.isEmpty()) {
                for (StandingRow row : standings.ofPlayers(
                        stored.attempt(),
                        players.stream().map(PlayerId::toString).toList())) {
                    ranks.put(
                            new PlayerId(Bytes.ofText(row.player())),
                            ranking == Ranking.COMPETITION ? row.sharedRank() : row.position());
                }
            }
            return new Ranks(stored.takenAt(), ranks);
        });
    }

    /**
     * Leaves the board with the rankings of exactly these periods. One whose digest has not changed is not copied again.
     *
     * @param entries gives a period's entries with their competition ranks
     */
    public void replace(Lease lease, Map<Period, Long> digests, long now, Function<Period, EntryStream> entries) {
        long board = lease.board().incarnation();
        discardUnfinished(lease);
        Map<String, SnapshotTable.Ranking> old = new HashMap<>();
        table.rankings(board).forEach(ranking -> old.put(ranking.name(), ranking));
        digests.forEach((period, digest) -> {
            SnapshotTable.Ranking before = old.remove(period.name());
            long attempt = before != null && before.digest() == digest
                    ? before.attempt()
                    : copy(lease, () -> entries.apply(period));
            lease.commit(() -> {
                if (before != null && before.attempt() != attempt) {
                    standings.discard(before.attempt());
                }
                put(lease.board(), period, new SnapshotTable.Ranking(period.name(), attempt, digest, now));
                tasks.setCopying(board, null);
            });
        });
        old.values()
                .forEach(ended -> lease.commit(() -> {
                    standings.discard(ended.attempt());
                    table.deleteRanking(board, ended.name());
                }));
    }

    /** Returns the attempt under which the rows are. Until they are in use, the board's task row remembers to delete them. */
    private long copy(Lease lease, Supplier<EntryStream> source) {
        long attempt = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        lease.commit(() -> tasks.setCopying(lease.board().incarnation(), attempt));
        try (EntryStream entries = source.get();
                Copy copy = new Copy(standings, throttle, attempt)) {
            copy.write(entries, _ -> lease.check());
        } catch (RuntimeException e) {
            // The lease may have passed on, and its new holder cannot know of the rows that were written since.
            standings.discard(attempt);
            throw e;
        }
        return attempt;
    }

    private void discardUnfinished(Lease lease) {
        Long attempt = lease.task().copying();
        if (attempt != null) {
            lease.commit(() -> {
                standings.discard(attempt);
                tasks.setCopying(lease.board().incarnation(), null);
            });
        }
    }

    private void put(Board board, Period period, SnapshotTable.Ranking ranking) {
        table.putRanking(
                board.incarnation(),
                period,
                period.cadence().label(),
                period.hasBounds() ? board.calendar().firstDay(period).toString() : null,
                BigDecimal.valueOf(1, board.layout().decimals()),
                ranking);
    }
}
