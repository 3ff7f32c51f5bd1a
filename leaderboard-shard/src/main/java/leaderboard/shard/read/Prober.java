package leaderboard.shard.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.core.board.Board;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.key.ShardRouter;

/** Sends probes to all the shards of a period, within the group with this label unless it is empty. */
record Prober(RequestBatchers batchers, ReadScript script, String label) {
    ShardReplies read(Probe probe) {
        return read(List.of(probe), (_, replies) -> replies).getFirst();
    }

    /** The probes are of one kind and cost the same. They go one budget's worth at a time. */
    <P extends Probe, T> List<T> read(List<P> probes, BiFunction<P, ShardReplies, T> result) {
        Board board = script.board();
        List<T> results = new ArrayList<>(probes.size());
        int cost = probes.isEmpty() ? 1 : probes.getFirst().cost(board.shards());
        for (List<P> chunk : Chunks.of(probes, Math.max(1, Cost.BUDGET / cost))) {
            List<List<ScriptReply>> replies = run(chunk, cost);
            if (!script.readsAllAtOnce() && chunk.getFirst() instanceof Probe.InShard) {
                replies = withOtherShards(
                        chunk.stream().map(Probe.InShard.class::cast).toList(), replies, cost);
            }
            for (int i = 0; i < chunk.size(); i++) {
                results.add(
                        result.apply(chunk.get(i), new ShardReplies(board.layout(), board.shards(), replies.get(i))));
            }
        }
        return results;
    }

    /** Entries, and the shards' replies to a probe for nothing. */
    record Entries(Map<PlayerId, Entry> found, ShardReplies states) {}

    Entries entries(List<PlayerId> players) {
        Board board = script.board();
        List<Probe> probes = new ArrayList<>(List.of(Probe.at(Layout.START, 0, 0)));
        players.forEach(player -> probes.add(new Probe.EntryOf(ShardRouter.shardOf(player, board.shards()), player)));
        List<List<ScriptReply>> replies = Chunks.of(probes, Cost.BUDGET).stream()
                .flatMap(some -> run(some, 1).stream())
                .toList();
        Map<PlayerId, Entry> found = new HashMap<>();
        for (int i = 0; i < players.size(); i++) {
            ScriptReply reply = replies.get(i + 1).getFirst();
            if (reply.isFound()) {
                found.put(players.get(i), new Entry(board.layout(), reply.member()));
            }
        }
        return new Entries(found, new ShardReplies(board.layout(), board.shards(), replies.getFirst()));
    }

    private List<List<ScriptReply>> run(List<? extends Probe> probes, int costOfEach) {
        List<ReadScript.Request> requests = new ArrayList<>(probes.size());
        probes.forEach(probe -> requests.add(new ReadScript.Request(label, probe)));
        return batchers.run(script, requests, costOfEach * probes.size());
    }

    /**
     * On a cluster, the anchor's own shard answers first and the others then count before its member. The anchor is in
     * none of those, so a player who moves in between is never counted ahead of themselves.
     */
    private List<List<ScriptReply>> withOtherShards(List<Probe.InShard> probes, List<List<ScriptReply>> own, int cost) {
        List<Probe> others = new ArrayList<>(probes.size());
        for (int i = 0; i < probes.size(); i++) {
            Probe.InShard probe = probes.get(i);
            ScriptReply reply = own.get(i).getFirst();
            // With no such member, the other shards are still needed for the period's size.
            others.add(
                    !reply.isFound()
                            ? new Probe.AtBound(Layout.START, 0, 0, probe.shard())
                            : probe.forOtherShards(reply.member()));
        }
        List<List<ScriptReply>> rest = run(others, cost);
        return IntStream.range(0, probes.size())
                .mapToObj(i ->
                        Stream.concat(own.get(i).stream(), rest.get(i).stream()).toList())
                .toList();
    }
}
