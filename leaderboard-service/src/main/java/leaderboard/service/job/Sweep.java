package leaderboard.service.job;

import java.time.Duration;

/** Work to run at an interval. Every bean of this type is scheduled; a run never overlaps the one before. */
public record Sweep(String name, Duration every, Runnable work) {}
