package leaderboard.core.period;

import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;

/**
 * One period of a board, from {@code start} to {@code end} (exclusive) in microseconds.
 *
 * @param span the period as its tombstone names it: a series and two 13-digit numbers, where the next period of the
 *     series starts at this one's second number. Days are counted as dates, so that a change to a zone's rules cannot
 *     move a tombstone.
 */
public record Period(Cadence cadence, String name, long start, long end, String span) {
    private static final long SPAN_ORIGIN = 2_000_000_000_000L;

    public static final Period ALLTIME = alone(Cadence.ALLTIME, "alltime", -Times.FOREVER, Times.FOREVER);

    static Period alone(Cadence cadence, String name, long start, long end) {
        return new Period(cadence, name, start, end, span(name, 0, 1));
    }

    static String span(String series, long from, long to) {
        return series + "|" + (SPAN_ORIGIN + from) + (SPAN_ORIGIN + to);
    }

    public boolean holds(long time) {
        return start <= time && time < end;
    }

    /** What a reader is told once the period's {@code keep} has run out. */
    public Problem expired() {
        return Problem.Code.PERIOD_EXPIRED.because(
                name + " is no longer kept; the cadence's keep setting says for how long periods are");
    }

    /** Whether it has a fixed start and end. */
    public boolean hasBounds() {
        return cadence != Cadence.ALLTIME && !isRolling();
    }

    public boolean isRolling() {
        return cadence == Cadence.ROLLING;
    }
}
