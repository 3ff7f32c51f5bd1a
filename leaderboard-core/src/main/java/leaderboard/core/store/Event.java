package leaderboard.core.store;

/** A period has been archived. Ids rise in the order in which events were committed. */
public record Event(long id, String board, String period, long total) {}
