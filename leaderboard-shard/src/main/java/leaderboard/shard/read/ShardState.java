package leaderboard.shard.read;

import leaderboard.core.order.Layout;
import leaderboard.core.value.Unpacker;

/**
 * One shard of a period at the moment of a read.
 *
 * @param setSize the size of its sorted set, of which {@code ranked} are before its cut-off
 * @param cutoff the bound up to which its sorted set is complete
 */
record ShardState(boolean sealed, long players, long setSize, long ranked, String cutoff) {

    static ShardState unpack(Unpacker in) {
        boolean sealed = in.letter() == 's';
        long players = in.number(4);
        long setSize = in.number(4);
        long ranked = in.number(4);
        String cutoff = in.sized(4);
        return new ShardState(sealed, players, setSize, ranked, cutoff.isEmpty() ? Layout.END : cutoff);
    }
}
