package leaderboard.shard.period;

/** A named stretch of time, in microseconds; {@code to} is exclusive. */
public record Season(String name, long from, long to) {}
