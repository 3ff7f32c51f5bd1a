package leaderboard.api.access;

/** Each role may do all that the ones before it may. */
public enum Role {
    READ,
    WRITE,
    ADMIN
}
