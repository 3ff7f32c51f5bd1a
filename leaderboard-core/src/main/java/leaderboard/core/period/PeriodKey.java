package leaderboard.core.period;

/** A place in the list of a board's periods, which runs newest first. */
public record PeriodKey(long starts, String name) implements Comparable<PeriodKey> {
    public static final PeriodKey FIRST = new PeriodKey(Long.MAX_VALUE, "");

    public static PeriodKey of(Period period) {
        return new PeriodKey(period.start(), period.name());
    }

    @Override
    public int compareTo(PeriodKey other) {
        return starts == other.starts ? other.name.compareTo(name) : Long.compare(other.starts, starts);
    }
}
