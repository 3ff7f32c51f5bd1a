package leaderboard.shard.live;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.shard.board.Board;
import leaderboard.shard.order.Layout;
import leaderboard.shard.redis.Lanes;
import leaderboard.shard.value.Chunks;

/** Sends probes to all the shards of a period. */
record Prober(Lanes lanes, ReadBatch batch) {

    Reading read(Probe probe) {
        return read(List.of(probe), (_, reading) -> reading).getFirst();
    }

    /** The probes cost the same. They go one budget's worth at a time. */
    <T> List<T> read(List<Probe> probes, BiFunction<Probe, Reading, T> result) {
        Board board = batch.board();
        List<T> results = new ArrayList<>(probes.size());
        int cost = probes.isEmpty() ? 1 : probes.getFirst().cost(board.shards());
        for (List<Probe> chunk : Chunks.of(probes, Math.max(1, Lanes.BUDGET / cost))) {
            List<List<Part>> parts = lanes.insist(batch, chunk, cost * chunk.size());
            if (!batch.readsAllAtOnce() && chunk.getFirst().kind() != Probe.Kind.KEY) {
                parts = withOtherShards(chunk, parts, cost);
            }
            for (int i = 0; i < chunk.size(); i++) {
                Probe probe = chunk.get(i);
                results.add(result.apply(probe, new Reading(board.layout(), board.shards(), parts.get(i))));
            }
        }
        return results;
    }

    /**
     * On a cluster, the anchor's own shard answers first and the others then count before its member. The anchor is in
     * none of those, so a player who moves in between is never counted ahead of themselves.
     */
    private List<List<Part>> withOtherShards(List<Probe> probes, List<List<Part>> own, int cost) {
        List<Probe> others = new ArrayList<>(probes.size());
        for (int i = 0; i < probes.size(); i++) {
            Probe probe = probes.get(i);
            Part part = own.get(i).getFirst();
            others.add(
                    part.answer().isEmpty()
                            ? new Probe(Probe.Kind.KEY, probe.shard(), Layout.START, 0, 0)
                            : new Probe(Probe.Kind.KEY, probe.shard(), part.member(), probe.before(), probe.after()));
        }
        List<List<Part>> rest = lanes.insist(batch, others, cost * others.size());
        return IntStream.range(0, probes.size())
                .mapToObj(i ->
                        Stream.concat(own.get(i).stream(), rest.get(i).stream()).toList())
                .toList();
    }
}
