package leaderboard.core.group;

import java.math.BigInteger;

/**
 * A group's place among those of its name.
 *
 * @param score the sum of its members' scores in the board's units, which may leave 64 bits
 */
public record GroupTotal(long rank, String value, BigInteger score, long players) {}
