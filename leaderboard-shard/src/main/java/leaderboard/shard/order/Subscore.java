package leaderboard.shard.order;

public record Subscore(String name, Order order) {}
