package leaderboard.shard.player;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.group.Memberships;
import leaderboard.core.period.Period;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.Shard;

/** Reads what one board's shards keep under players' ids. A period that has left Redis throws {@link PeriodGone}. */
public record Lookups(RequestBatchers batchers, Board board) {
    Map<PlayerId, String> profiles(List<PlayerId> players) {
        return find(players, shard -> new LookupScript(shard, shard.profiles(), null), (_, json) -> Bytes.toText(json));
    }

    public Map<PlayerId, String> metadata(Period period, List<PlayerId> players) {
        return find(
                players,
                shard -> new LookupScript(shard, shard.metadata(period), period),
                (_, json) -> Bytes.toText(json));
    }

    public Map<PlayerId, Memberships> groups(Period period, List<PlayerId> players) {
        return find(
                players,
                shard -> new LookupScript(shard, shard.groups(period), period),
                (_, packed) -> Memberships.unpack(packed));
    }

    <T> Map<PlayerId, T> find(
            List<PlayerId> players, Function<Shard, LookupScript> lookup, BiFunction<PlayerId, String, T> decode) {
        Map<PlayerId, T> found = new HashMap<>();
        for (List<PlayerId> chunk : Chunks.of(players, Cost.BUDGET)) {
            RequestBatchers.RequestGroup group = batchers.group();
            Map<List<PlayerId>, CompletableFuture<List<Optional<String>>>> asked = new HashMap<>();
            chunk.stream()
                    .collect(Collectors.groupingBy(player -> Shard.of(board, player)))
                    .forEach((shard, some) -> asked.put(some, group.add(lookup.apply(shard), some, some.size())));
            group.send();
            asked.forEach((some, results) -> {
                Iterator<PlayerId> each = some.iterator();
                for (Optional<String> value : Futures.await(results)) {
                    PlayerId player = each.next();
                    value.ifPresent(bytes -> found.put(player, decode.apply(player, bytes)));
                }
            });
        }
        return found;
    }
}
