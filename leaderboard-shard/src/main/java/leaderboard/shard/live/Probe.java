package leaderboard.shard.live;

/**
 * A request to {@code read.lua}: count each shard's members before an anchor, and fetch rows on both sides of it.
 *
 * @param shard the shard that holds the player or the index; for a key, a shard whose call is to be left out, or -1
 * @param before how many rows the shards are to give between them before the anchor, and {@code after} from it on. For
 *     an index they are the positions that the rows are to span, if the anchor turns out to be near those
 */
record Probe(Kind kind, int shard, String anchor, long before, long after) {

    enum Kind {
        KEY,
        PLAYER,
        INDEX
    }

    static Probe key(String key, int before, int after) {
        return new Probe(Kind.KEY, -1, key, before, after);
    }

    /** For another try after a shard's share ran out. */
    Probe doubled() {
        return new Probe(kind, shard, anchor, 2 * before, 2 * after);
    }

    /**
     * The shards' margins add many rows to a short window. A row takes far less time than a count, but costs as much
     * here, which keeps a reply near 64 KB: Redis holds back the rest of a longer one until it has run the next pipeline.
     */
    int cost(int shards) {
        long rows = kind == Kind.INDEX ? after - before : before + after;
        return shards + (rows == 0 ? 0 : (int) Math.min(2 * rows + 5L * shards, rows + 16L * shards));
    }
}
