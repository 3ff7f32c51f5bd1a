package leaderboard.api.file;

import java.math.BigDecimal;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.PlayerId;
import org.jspecify.annotations.Nullable;

/** What one row of a file states. */
record Row(PlayerId player, BigDecimal score, @Nullable Long at, Submission.Extras extras) {}
