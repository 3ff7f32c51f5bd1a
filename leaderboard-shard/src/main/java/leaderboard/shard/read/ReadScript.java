package leaderboard.shard.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import leaderboard.core.board.Board;
import leaderboard.core.group.Group;
import leaderboard.core.period.Period;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Unpacker;
import leaderboard.shard.batch.Batch;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;
import org.jspecify.annotations.Nullable;

/**
 * The probes of one period that share a run of {@code read.lua}: one run for all shards on a single server, and one
 * for each shard on a cluster. A probe's result has a reply from each run that it concerns.
 */
record ReadScript(Board board, Period period, @Nullable Group group, boolean cluster)
        implements Batch<Probe, List<ScriptReply>> {
    private static final Script SCRIPT = Script.load("read");

    /** Empty for the whole period. */
    String label() {
        return group == null ? "" : group.label();
    }

    boolean readsAllAtOnce() {
        return shardsPerCall() == board.shards();
    }

    private int shardsPerCall() {
        return cluster ? 1 : board.shards();
    }

    @Override
    public Plan<List<ScriptReply>> plan(List<Probe> requests) {
        // Equal probes, such as those of the first page, are asked once.
        Map<Probe, List<ScriptReply>> parts = new LinkedHashMap<>();
        List<List<ScriptReply>> results = new ArrayList<>(requests.size());
        for (Probe probe : requests) {
            results.add(parts.computeIfAbsent(probe, _ -> new ArrayList<>(1)));
        }
        List<Call> calls = new ArrayList<>();
        List<Consumer<Reply>> receivers = new ArrayList<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), shardsPerCall())) {
            int first = shards.getFirst().number();
            List<Map.Entry<Probe, List<ScriptReply>>> asked = parts.entrySet().stream()
                    .filter(entry -> entry.getKey().concerns(first, first + shards.size()))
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
                                .add(new ScriptReply(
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
    public List<Shard> shards() {
        return Shard.all(board);
    }

    @Override
    public boolean writes() {
        return false;
    }

    private Call call(List<Shard> shards) {
        List<String> keys = new ArrayList<>(4 * shards.size());
        for (Shard shard : shards) {
            Collections.addAll(
                    keys,
                    shard.record(),
                    shard.tombstones(),
                    group == null ? shard.ranks(period) : shard.groupRanks(period),
                    shard.players(period));
        }
        return SCRIPT.call(
                keys,
                board.version(),
                period.name(),
                period.span(),
                board.layout().packed(),
                board.shards(),
                label());
    }

    /** The script counts the shards of its own call from 1. */
    private static void add(Call call, Probe probe, int first) {
        switch (probe) {
            case Probe.AtBound at -> call.with("bound", at.bound(), at.before(), at.after());
            case Probe.AtPlayer at ->
                call.with("player", at.shard() - first + 1, at.player().bytes(), at.before(), at.after());
            case Probe.AtIndex(int shard, long index, Probe.Page page) ->
                call.with("index", shard - first + 1, index, page.from(), page.to(), page.nearFrom(), page.nearTo());
        }
    }

    private static List<ShardState> states(String packed) {
        List<ShardState> states = new ArrayList<>();
        for (Unpacker in = new Unpacker(packed); in.hasMore(); ) {
            states.add(ShardState.unpack(in));
        }
        return states;
    }
}
