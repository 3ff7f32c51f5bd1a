package leaderboard.shard.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Batch;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.redis.Patience;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.Chunks;
import leaderboard.shard.value.PlayerId;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the JSON documents that shards keep under players' ids: profiles, and a period's metadata. */
@Component
public final class Lookups {
    private static final Script LOOKUP = Script.load("lookup");

    private final Lanes lanes;

    public Lookups(Lanes lanes) {
        this.lanes = lanes;
    }

    /** @param period null for profiles */
    private record Hash(Shard shard, @Nullable Period period) implements Batch<PlayerId, Optional<String>> {
        @Override
        public Plan<Optional<String>> plan(List<PlayerId> players) {
            Call call = LOOKUP.call(
                    List.of(shard.record(), shard.marks(), period == null ? shard.profiles() : shard.metadata(period)),
                    shard.board().version(),
                    period == null ? "" : period.span());
            players.forEach(player -> call.add(player.bytes()));
            return new Plan<>(
                    List.of(call),
                    replies -> IntStream.range(0, players.size())
                            .mapToObj(
                                    i -> Optional.ofNullable(replies.getFirst().bytesOrNull(i)))
                            .toList());
        }

        @Override
        public String home() {
            return shard.record();
        }

        @Override
        public boolean writes() {
            return false;
        }
    }

    public Map<PlayerId, String> profiles(Board board, List<PlayerId> players) {
        return find(board, null, players);
    }

    /** Refused as gone when the period has left Redis. */
    public Map<PlayerId, String> metadata(Board board, Period period, List<PlayerId> players) {
        return find(board, period, players);
    }

    private Map<PlayerId, String> find(Board board, @Nullable Period period, List<PlayerId> players) {
        Map<PlayerId, String> found = new HashMap<>();
        for (List<PlayerId> chunk : Chunks.of(players, Lanes.BUDGET)) {
            Lanes.Wave wave = lanes.wave();
            List<Runnable> receivers = new ArrayList<>();
            chunk.stream()
                    .collect(Collectors.groupingBy(player -> Shard.of(board, player)))
                    .forEach((shard, group) -> {
                        CompletableFuture<List<Optional<String>>> results =
                                wave.add(new Hash(shard, period), group, group.size());
                        receivers.add(() -> {
                            Iterator<PlayerId> each = group.iterator();
                            for (Optional<String> document : Patience.await(results)) {
                                PlayerId player = each.next();
                                document.ifPresent(bytes -> found.put(player, Bytes.toText(bytes)));
                            }
                        });
                    });
            wave.send();
            receivers.forEach(Runnable::run);
        }
        return found;
    }
}
