package leaderboard.service.journal;

import org.springframework.util.unit.DataSize;

/**
 * The {@code LEADERBOARD_JOURNAL_*} settings.
 *
 * @param maxBacklog how much of the journal one instance may leave in Redis while MySQL is away
 */
public record JournalSettings(DataSize maxBacklog) {}
