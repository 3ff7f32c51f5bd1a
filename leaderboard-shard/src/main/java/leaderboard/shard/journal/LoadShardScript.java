package leaderboard.shard.journal;

import java.util.List;
import leaderboard.core.board.Ban;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** Stores cells that belong to no period in a shard that is being rebuilt. */
final class LoadShardScript {
    private static final Script SCRIPT = Script.load("load_shard");

    private LoadShardScript() {}

    /** The cells are still to be added. */
    static Call call(Shard shard) {
        return SCRIPT.call(
                List.of(
                        shard.record(),
                        shard.tombstones(),
                        shard.bans(),
                        shard.pendingBans(),
                        shard.receipts(),
                        shard.profiles(),
                        shard.banNotes(Ban.Scope.BOARD),
                        shard.banNotes(Ban.Scope.GAME),
                        shard.banEnds(),
                        shard.memberships()),
                shard.board().version());
    }
}
