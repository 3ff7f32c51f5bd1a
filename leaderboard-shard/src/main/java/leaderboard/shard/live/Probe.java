package leaderboard.shard.live;

/**
 * A request to {@code read.lua}: count each shard's members before an anchor, and fetch rows on both sides of it.
 *
 * @param shard the shard that holds the player or the index; for a key, a shard whose call is to be left out, or -1
 * @param before how many rows each shard gives before the anchor, and {@code after} from it on
 */
record Probe(Kind kind, int shard, String anchor, int before, int after) {
    /** Fetching this many rows costs Redis about as much as one count. */
    private static final int ROWS_PER_COUNT = 4;

    enum Kind {
        KEY,
        PLAYER,
        INDEX
    }

    static Probe key(String key, int before, int after) {
        return new Probe(Kind.KEY, -1, key, before, after);
    }

    int cost(int shards) {
        return shards * (1 + Math.ceilDiv(before + after, ROWS_PER_COUNT));
    }
}
