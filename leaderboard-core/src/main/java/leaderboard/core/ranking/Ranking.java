package leaderboard.core.ranking;

/** How entries that share a score and subscores are numbered. */
public enum Ranking {
    /** 1, 2, 3, 4: the tie-break decides. */
    ORDINAL,
    /** 1, 2, 2, 4. */
    COMPETITION
}
