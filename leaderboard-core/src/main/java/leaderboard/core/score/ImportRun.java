package leaderboard.core.score;

import leaderboard.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One import of one file, however often the file is sent.
 *
 * @param fingerprint a digest of the file and of the parameters that change its meaning
 * @param token tells this run's progress from that of an earlier one with the same id
 * @param firstArrival the default time of the first row; each later row's is a microsecond on
 * @param touchedAt when the file was last sent
 * @param countsPeriods null for a run that began in format 1, whose shards did not count rows by period
 */
public record ImportRun(
        String id,
        String fingerprint,
        String token,
        long rows,
        long firstArrival,
        long startedAt,
        long touchedAt,
        @Nullable Boolean countsPeriods) {

    /** How many rows the shards have had, and how many of those met a closed period or were rejected. */
    public record Progress(long processed, long closed, long rejected) {}

    /** How many rows one period took, and how many it would have taken had they not been rejected. */
    public record PeriodCounts(long applied, long rejected) {}

    /** What stands for an import's id in the journal. */
    public static long tag(String id) {
        return Bytes.toLong(Bytes.digest(Bytes.ofText(id), Long.BYTES), 0, Long.BYTES);
    }

    public ImportRun touched(long now) {
        return new ImportRun(id, fingerprint, token, rows, firstArrival, startedAt, now, countsPeriods);
    }
}
