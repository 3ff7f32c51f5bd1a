package leaderboard.archive.copy;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.sql.SnapshotTable;
import leaderboard.archive.sql.StandingRow;
import leaderboard.archive.sql.StandingTable;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.ranking.Ranking;
import leaderboard.core.value.PlayerId;
import org.springframework.stereotype.Component;

/** The ranking of each live period at its board's latest snapshot, which {@code live_standings} and {@code movement} show. */
@Component
public final class SnapshotRankings {

    private final SnapshotTable table;
    private final StandingTable standings;
    private final LeasedAttempts attempts;
    private final Copies copies;

    SnapshotRankings(SnapshotTable table, StandingTable standings, LeasedAttempts attempts, Copies copies) {
        this.table = table;
        this.standings = standings;
        this.attempts = attempts;
        this.copies = copies;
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
                            PlayerId.ofStored(row.player()),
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
        Map<String, SnapshotTable.Ranking> old = new HashMap<>();
        table.rankings(board).forEach(ranking -> old.put(ranking.name(), ranking));
        digests.forEach((period, digest) -> {
            SnapshotTable.Ranking before = old.remove(period.name());
            if (before != null && before.digest() == digest) {
                lease.commit(() -> put(
                        lease.board(),
                        period,
                        new SnapshotTable.Ranking(period.name(), before.attempt(), digest, now)));
                return;
            }
            attempts.run(lease, attempt -> {
                copy(lease, attempt, () -> entries.apply(period));
                lease.commit(() -> {
                    if (before != null) {
                        standings.discard(before.attempt());
                    }
                    put(lease.board(), period, new SnapshotTable.Ranking(period.name(), attempt, digest, now));
                    attempts.keep(lease);
                });
                return attempt;
            });
        });
        old.values()
                .forEach(ended -> lease.commit(() -> {
                    standings.discard(ended.attempt());
                    table.deleteRanking(board, ended.name());
                }));
    }

    private void copy(Lease lease, long attempt, Supplier<EntryStream> source) {
        try (EntryStream entries = source.get();
                Copy copy = copies.begin(attempt, null)) {
            copy.write(entries::next, _ -> lease.check());
        } catch (RuntimeException e) {
            attempts.abandon(attempt);
            throw e;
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
