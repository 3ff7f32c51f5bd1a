package leaderboard.core.order;

public record Subscore(String name, Order order) {}
