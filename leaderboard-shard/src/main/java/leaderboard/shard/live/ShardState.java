package leaderboard.shard.live;

import leaderboard.shard.order.Layout;
import leaderboard.shard.redis.Unpacker;

/**
 * One shard of a period at the moment of a read.
 *
 * @param members the size of its sorted set, of which {@code ranked} are before its cut-off
 * @param cutoff the key up to which its sorted set is complete
 */
record ShardState(boolean sealed, long total, long members, long ranked, String cutoff) {

    static ShardState unpack(Unpacker in) {
        boolean sealed = in.letter() == 's';
        long total = in.number(4);
        long members = in.number(4);
        long ranked = in.number(4);
        String cutoff = in.sized();
        return new ShardState(sealed, total, members, ranked, cutoff.isEmpty() ? Layout.END : cutoff);
    }
}
