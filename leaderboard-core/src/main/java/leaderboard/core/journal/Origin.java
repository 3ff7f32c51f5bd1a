package leaderboard.core.journal;

import java.nio.ByteBuffer;
import leaderboard.core.board.Board;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Unpacker;

/** The shard that a journal record comes from. Each origin numbers its own records, from 1. */
public record Origin(long board, int generation, int shard, int shards) {
    public static Origin of(Board board, int shard) {
        return new Origin(board.incarnation(), board.placement().generation(), shard, board.shards());
    }

    static Origin unpack(Unpacker in) {
        return new Origin(in.number(8), (int) in.number(4), (int) in.number(2), (int) in.number(2));
    }

    public String pack() {
        return Bytes.of(ByteBuffer.allocate(16)
                .putLong(board)
                .putInt(generation)
                .putShort((short) shard)
                .putShort((short) shards)
                .array());
    }
}
