package leaderboard.shard.player;

import java.util.List;
import java.util.UUID;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/** The steps of a ban or its lifting. Each call's reply is the change to carry out, which is empty if there is none. */
final class BanScript {
    private static final Script SCRIPT = Script.load("ban");

    private BanScript() {}

    static Call ban(Board board, PlayerId player, Ban.Scope scope, Ban ban) {
        return call(board, player, "begin", "b" + UUID.randomUUID(), Labels.of(scope), ban.pack());
    }

    /** With {@code endedBy}, it lifts only a ban that has ended by then. */
    static Call lift(Board board, PlayerId player, Ban.Scope scope, @Nullable Long endedBy) {
        return call(board, player, "begin", "l" + UUID.randomUUID(), Labels.of(scope), endedBy == null ? "" : endedBy);
    }

    static Call end(Board board, PlayerId player, String change) {
        return call(board, player, "end", change);
    }

    static Call restate(Board board, PlayerId player) {
        return call(board, player, "restate", "");
    }

    private static Call call(Board board, PlayerId player, Object... arguments) {
        Shard shard = Shard.of(board, player);
        return shard.journaled(SCRIPT.call(
                        List.of(
                                shard.record(),
                                shard.bans(),
                                shard.pendingBans(),
                                shard.banNotes(Ban.Scope.BOARD),
                                shard.banNotes(Ban.Scope.GAME),
                                shard.banEnds()),
                        board.version(),
                        player.bytes())
                .with(arguments));
    }
}
