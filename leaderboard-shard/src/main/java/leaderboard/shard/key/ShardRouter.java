package leaderboard.shard.key;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import leaderboard.core.board.Board;
import leaderboard.core.board.Placement;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import org.redisson.connection.CRC16;

/** Which shard holds a player, and which hash tag holds a shard. Both are part of the stored format. */
public final class ShardRouter {
    private static final int TAG_COUNT = 256;
    private static final int SLOTS = 16384;

    /** Tag N is the lowest number whose cluster slot lies in the Nth 256th of the slots. */
    private static final List<String> TAGS = findTags();

    private ShardRouter() {}

    public static int shardOf(PlayerId player, int shards) {
        return new Placement(0, shards).shardOf(player.routingHash());
    }

    /** The lowest hash of a shard's range. */
    public static long firstHash(int shard, int shards) {
        return Math.ceilDiv((long) shard << 32, shards);
    }

    /** The journal's streams: one for each hash tag, which all boards share. */
    public static List<String> journalStreams() {
        return TAGS.stream().map(ShardRouter::journalStream).toList();
    }

    static String journalStream(String tag) {
        return "lb:{" + tag + "}:journal";
    }

    /** A board's shards stand evenly spaced round the slots, from a start that differs between boards. */
    static String tagOf(Board board, int shard) {
        return TAGS.get(Math.floorMod(board.incarnation() + (long) shard * TAG_COUNT / board.shards(), TAG_COUNT));
    }

    private static List<String> findTags() {
        Map<Integer, String> tags = new TreeMap<>();
        for (int number = 0; tags.size() < TAG_COUNT; number++) {
            String tag = Integer.toString(number);
            tags.putIfAbsent(CRC16.crc16(Bytes.toArray(tag)) % SLOTS * TAG_COUNT / SLOTS, tag);
        }
        return List.copyOf(tags.values());
    }
}
