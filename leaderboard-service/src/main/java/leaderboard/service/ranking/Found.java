package leaderboard.service.ranking;

/** The result of a query, and the documents for its entries. */
public record Found<T>(T result, Documents documents) {}
