package leaderboard.shard.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Batch;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import leaderboard.shard.redis.Shard;
import leaderboard.shard.redis.Unpacker;
import leaderboard.shard.value.Chunks;
import org.jspecify.annotations.Nullable;

/**
 * The probes of one period that share a run of {@code read.lua}: one run for all shards on a single server, and one
 * for each shard on a cluster. A probe's result has a part from each run that it concerns.
 */
record ReadBatch(Board board, Period period, boolean cluster) implements Batch<Probe, List<Part>> {
    private static final Script READ = Script.load("read");

    boolean readsAllAtOnce() {
        return shardsPerCall() == board.shards();
    }

    private int shardsPerCall() {
        return cluster ? 1 : board.shards();
    }

    @Override
    public Plan<List<Part>> plan(List<Probe> requests) {
        // Equal probes, such as those of the first page, are asked once.
        Map<Probe, List<Part>> parts = new LinkedHashMap<>();
        List<List<Part>> results = new ArrayList<>(requests.size());
        for (Probe probe : requests) {
            results.add(parts.computeIfAbsent(probe, _ -> new ArrayList<>(1)));
        }
        List<Call> calls = new ArrayList<>();
        List<Consumer<Reply>> receivers = new ArrayList<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), shardsPerCall())) {
            int first = shards.getFirst().number();
            List<Map.Entry<Probe, List<Part>>> asked = parts.entrySet().stream()
                    .filter(entry -> concerns(entry.getKey(), first))
                    .toList();
            if (!asked.isEmpty()) {
                Call call = call(shards);
                asked.forEach(entry -> add(call, entry.getKey(), first));
                calls.add(call);
                receivers.add(reply -> {
                    List<ShardState> states = states(reply.bytes(0));
                    for (int i = 0; i < asked.size(); i++) {
                        asked.get(i)
                                .getValue()
                                .add(new Part(
                                        first,
                                        states,
                                        reply.bytes(1),
                                        reply.list(2 + i).all()));
                    }
                });
            }
        }
        return new Plan<>(calls, replies -> {
            for (int i = 0; i < replies.size(); i++) {
                receivers.get(i).accept(replies.get(i));
            }
            return results;
        });
    }

    @Override
    public @Nullable String home() {
        return board.shards() == 1 ? new Shard(board, 0).record() : null;
    }

    @Override
    public boolean writes() {
        return false;
    }

    private boolean concerns(Probe probe, int first) {
        boolean holdsShard = probe.shard() >= first && probe.shard() < first + shardsPerCall();
        return holdsShard != (probe.kind() == Probe.Kind.KEY);
    }

    private Call call(List<Shard> shards) {
        List<String> keys = new ArrayList<>(4 * shards.size());
        for (Shard shard : shards) {
            Collections.addAll(keys, shard.record(), shard.marks(), shard.ranks(period), shard.players(period));
        }
        return READ.call(
                keys,
                board.version(),
                period.name(),
                period.span(),
                board.layout().packed(),
                board.shards(),
                Selection.leeway(board));
    }

    private static void add(Call call, Probe probe, int first) {
        int kind = switch (probe.kind()) {
            case KEY -> 0;
            case PLAYER -> 1 + probe.shard() - first;
            case INDEX -> -1 - probe.shard() + first;
        };
        call.add(kind).add(probe.anchor()).add(probe.before()).add(probe.after());
    }

    private static List<ShardState> states(String packed) {
        List<ShardState> states = new ArrayList<>();
        for (Unpacker in = new Unpacker(packed); in.hasMore(); ) {
            states.add(ShardState.unpack(in));
        }
        return states;
    }
}
