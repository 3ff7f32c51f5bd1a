package leaderboard.service.clock;

import java.time.Duration;

/**
 * The {@code LEADERBOARD_CLOCK_*} settings.
 *
 * @param tolerance how far this instance's clock may be from the stores'
 */
public record ClockSettings(Duration tolerance) {}
