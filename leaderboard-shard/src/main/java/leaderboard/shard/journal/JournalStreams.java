package leaderboard.shard.journal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.key.Shard;
import leaderboard.shard.key.ShardRouter;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import org.springframework.stereotype.Component;

/** The journal while it is in Redis. An entry stays in its stream until MySQL has it. */
@Component
public record JournalStreams(Redis redis) {
    /** Hands over all entries of at least this age, and deletes each lot once {@code store} has returned. */
    public void drain(Duration age, Consumer<List<JournalEntry>> store) {
        drain(ShardRouter.journalStreams(), age, store);
    }

    /** The same for everything that is now in the streams which one board uses. */
    public void drain(Board board, Consumer<List<JournalEntry>> store) {
        drain(Shard.all(board).stream().map(Shard::journalStream).toList(), Duration.ZERO, store);
    }

    /** The same for the stream of one player's shard. */
    public void drain(Board board, PlayerId player, Consumer<List<JournalEntry>> store) {
        JournalReadScript.run(
                redis, Shard.of(board, player).journalStream(), Duration.ZERO, store.andThen(this::delete));
    }

    private void drain(List<String> streams, Duration age, Consumer<List<JournalEntry>> store) {
        for (String stream : redis.commands().streamsInUse(streams)) {
            JournalReadScript.run(redis, stream, age, store.andThen(this::delete));
        }
    }

    public void delete(List<JournalEntry> entries) {
        redis.commands()
                .streamDelete(entries.stream()
                        .collect(Collectors.groupingBy(
                                JournalEntry::stream, Collectors.mapping(JournalEntry::id, Collectors.toList()))));
    }

    public JournalPosition position(Board board) {
        return positions(List.of(board)).getFirst();
    }

    /** How far each board's shards have numbered their records. No version is checked. */
    public List<JournalPosition> positions(List<Board> boards) {
        List<String> records = boards.stream()
                .flatMap(board -> Shard.all(board).stream())
                .map(Shard::record)
                .toList();
        Iterator<Reply> replies =
                redis.commands().hashGetInEach(records, "version", "n").iterator();
        List<JournalPosition> positions = new ArrayList<>();
        for (Board board : boards) {
            List<Long> numbers = new ArrayList<>();
            while (numbers.size() < board.shards()) {
                numbers.add(number(replies.next()));
            }
            positions.add(new JournalPosition(board.placement().generation(), numbers));
        }
        return positions;
    }

    private static long number(Reply fields) {
        if (fields.bytesOrNull(0) == null) {
            return JournalPosition.LOST;
        }
        return fields.bytesOrNull(1) == null ? 0 : fields.number(1);
    }

    /** A value that is equal for the shards that one master holds. */
    public Object masterOf(Board board, int shard) {
        return redis.masterOf(new Shard(board, shard).record());
    }
}
