package leaderboard.shard.batch;

import leaderboard.core.board.Board;
import leaderboard.core.period.Period;

/** The sizes of Redis's work. The unit is one count in a sorted set. */
public final class Cost {
    /** What one script or pipeline may do, which takes about 10 ms. */
    public static final int BUDGET = 2000;

    /** What changing one entry costs. */
    public static final int UPDATE = 4;

    public static final int UPDATES_PER_STEP = BUDGET / UPDATE;

    private Cost() {}

    /** What changing one entry costs in this period. In a rolling window that includes adding up the player's steps. */
    public static int ofUpdate(Board board, Period period) {
        return period.isRolling()
                ? UPDATE * (2 + (int) board.windows().of(period).steps() / 100)
                : UPDATE;
    }
}
