package leaderboard.archive.sql;

/** A number of rows, and the sum of the CRC-32 of each one's columns. */
public record Checksum(long count, long sum) {}
