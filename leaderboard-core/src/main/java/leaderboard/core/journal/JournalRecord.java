package leaderboard.core.journal;

/**
 * One change to a shard. The strings are byte strings, and any may be empty.
 *
 * @param stamp when Redis recorded it, in milliseconds. It tells two records apart if a number is ever given out twice.
 * @param sent the packed {@link Sent}, if the change was a submission
 * @param ownCells the cells that go when {@code player} is erased
 */
public record JournalRecord(
        Origin origin, long number, long stamp, String player, String sent, String ownCells, String otherCells) {}
