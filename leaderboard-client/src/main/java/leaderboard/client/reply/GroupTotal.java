package leaderboard.client.reply;

import java.math.BigDecimal;

/** A group's place by the sum of its members' scores, which may exceed 64 bits. */
public record GroupTotal(long rank, String group, BigDecimal score, long players) {}
