package leaderboard.client.reply;

import java.util.List;

/** The entries of some players, best first, and the players who have none. */
public record Lookup(String period, PeriodState state, long total, List<Entry> entries, List<String> missing) {}
