package leaderboard.shard.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import leaderboard.core.board.Board;
import leaderboard.core.journal.EntryState;
import leaderboard.core.journal.Sent;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.value.Bytes;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/** Works out what submissions make of an entry, by the same rules that applied them. */
final class ReplayScript {
    private static final Script SCRIPT = Script.load("replay");

    private ReplayScript() {}

    static Call call(Shard shard, Corrections.Replay replay) {
        Board board = shard.board();
        Call call = SCRIPT.call(
                List.of(shard.record()),
                board.layout().packed(),
                board.tieBreakLabel(),
                replay.start().value());
        for (Sent sent : replay.submissions()) {
            boolean imported = sent.importTag() != 0;
            Write write = Write.of(
                    board,
                    CheckedSubmission.again(board, sent.toSubmission(replay.player()), imported),
                    null,
                    imported);
            call.with(WriteScript.words(write.kind(), Map.of()), write.text());
        }
        return call;
    }

    /** The state after each submission. */
    static List<EntryState> states(Corrections.Replay replay, Reply reply) {
        List<EntryState> states = new ArrayList<>();
        String metadata = replay.start().metadata();
        for (String result : reply.all()) {
            if (result.startsWith("m")) {
                metadata = Bytes.ofText(Objects.requireNonNullElse(
                        replay.submissions()
                                .get(states.size())
                                .toSubmission(replay.player())
                                .extras()
                                .metadata(),
                        ""));
            }
            states.add(new EntryState(result.substring(1), metadata));
        }
        return states;
    }
}
