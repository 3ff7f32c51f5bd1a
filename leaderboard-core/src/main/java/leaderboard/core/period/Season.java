package leaderboard.core.period;

/** A named stretch of time, in microseconds; {@code to} is exclusive. */
public record Season(String name, long from, long to) {}
