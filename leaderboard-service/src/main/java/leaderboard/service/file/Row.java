package leaderboard.service.file;

import java.math.BigDecimal;
import leaderboard.core.score.Submission;
import leaderboard.core.value.PlayerId;
import org.jspecify.annotations.Nullable;

/** What one row of a file states. */
record Row(PlayerId player, BigDecimal score, @Nullable Long at, Submission.Extras extras) {}
