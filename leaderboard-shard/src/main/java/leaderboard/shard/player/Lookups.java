package leaderboard.shard.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.shard.board.Board;
import leaderboard.shard.order.Entry;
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
import org.springframework.stereotype.Component;

/** Reads what shards keep under players' ids: profiles, and a period's entries and metadata. */
@Component
public final class Lookups {
    private static final Script LOOKUP = Script.load("lookup");

    private final Lanes lanes;

    public Lookups(Lanes lanes) {
        this.lanes = lanes;
    }

    /** One of a shard's hashes, and its period's span or, for profiles, nothing. */
    private record Hash(Shard shard, String key, String span) implements Batch.OfShard<PlayerId, Optional<String>> {
        @Override
        public Plan<Optional<String>> plan(List<PlayerId> players) {
            Call call = LOOKUP.call(
                    List.of(shard.record(), shard.marks(), key), shard.board().version(), span);
            players.forEach(player -> call.add(player.bytes()));
            return new Plan<>(
                    List.of(call),
                    replies -> IntStream.range(0, players.size())
                            .mapToObj(
                                    i -> Optional.ofNullable(replies.getFirst().bytesOrNull(i)))
                            .toList());
        }

        @Override
        public boolean writes() {
            return false;
        }
    }

    public Map<PlayerId, String> profiles(Board board, List<PlayerId> players) {
        return find(board, players, shard -> new Hash(shard, shard.profiles(), ""), (_, json) -> Bytes.toText(json));
    }

    /** Refused as gone when the period has left Redis. */
    public Map<PlayerId, String> metadata(Board board, Period period, List<PlayerId> players) {
        return find(
                board,
                players,
                shard -> new Hash(shard, shard.metadata(period), period.span()),
                (_, json) -> Bytes.toText(json));
    }

    /** Refused as gone when the period has left Redis. */
    public Map<PlayerId, Entry> entries(Board board, Period period, List<PlayerId> players) {
        return find(
                board, players, shard -> new Hash(shard, shard.players(period), period.span()), board.layout()::entry);
    }

    private <T> Map<PlayerId, T> find(
            Board board, List<PlayerId> players, Function<Shard, Hash> hash, BiFunction<PlayerId, String, T> decode) {
        Map<PlayerId, T> found = new HashMap<>();
        for (List<PlayerId> chunk : Chunks.of(players, Lanes.BUDGET)) {
            Lanes.Wave wave = lanes.wave();
            List<Runnable> receivers = new ArrayList<>();
            chunk.stream()
                    .collect(Collectors.groupingBy(player -> Shard.of(board, player)))
                    .forEach((shard, group) -> {
                        CompletableFuture<List<Optional<String>>> results =
                                wave.add(hash.apply(shard), group, group.size());
                        receivers.add(() -> {
                            Iterator<PlayerId> each = group.iterator();
                            for (Optional<String> document : Patience.await(results)) {
                                PlayerId player = each.next();
                                document.ifPresent(bytes -> found.put(player, decode.apply(player, bytes)));
                            }
                        });
                    });
            wave.send();
            receivers.forEach(Runnable::run);
        }
        return found;
    }
}
