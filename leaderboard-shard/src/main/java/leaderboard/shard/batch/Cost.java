package leaderboard.shard.batch;

/** The sizes of Redis's work. The unit is one count in a sorted set. */
public final class Cost {
    /** What one script or pipeline may do, which takes about 10 ms. */
    public static final int BUDGET = 2000;

    /** What changing one entry costs. */
    public static final int UPDATE = 4;

    public static final int UPDATES_PER_STEP = BUDGET / UPDATE;

    private Cost() {}
}
