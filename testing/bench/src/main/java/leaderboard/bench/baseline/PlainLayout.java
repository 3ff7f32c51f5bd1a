package leaderboard.bench.baseline;

/** The baseline's keys: per period and shard, a sorted set of scores and a hash of the times that players joined. */
public record PlainLayout(int shards) {
    public int shardOf(String player) {
        return Math.floorMod(player.hashCode(), shards);
    }

    public String scores(String board, String period, int shard) {
        return board + ":" + period + ":" + shard;
    }

    public String joined(String board, String period, int shard) {
        return scores(board, period, shard) + ":joined";
    }
}
