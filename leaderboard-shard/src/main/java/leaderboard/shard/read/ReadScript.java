package leaderboard.shard.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Unpacker;
import leaderboard.shard.batch.Batch;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Reply;
import leaderboard.shard.redis.Script;

/**
 * The probes of one period that share a run of {@code read.lua}: one run for all shards on a single server, and one
 * for each shard on a cluster. A probe's result has a reply from each run that it concerns.
 */
record ReadScript(Board board, Period period, boolean inGroups, boolean cluster)
        implements Batch<ReadScript.Request, List<ScriptReply>> {
    private static final Script SCRIPT = Script.load("read");

    /** The label is that of the group to read within, or empty. Probes of all groups share a run. */
    record Request(String label, Probe probe) {}

    boolean readsAllAtOnce() {
        return shardsPerCall() == board.shards();
    }

    private int shardsPerCall() {
        return cluster ? 1 : board.shards();
    }

    @Override
    public Plan<List<ScriptReply>> plan(List<Request> requests) {
        // Equal probes, such as those of the first page, are asked once.
        Map<Request, List<ScriptReply>> parts = new LinkedHashMap<>();
        List<List<ScriptReply>> results = new ArrayList<>(requests.size());
        for (Request request : requests) {
            results.add(parts.computeIfAbsent(request, _ -> new ArrayList<>(1)));
        }
        List<Call> calls = new ArrayList<>();
        List<Consumer<Reply>> receivers = new ArrayList<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), shardsPerCall())) {
            int first = shards.getFirst().number();
            List<Map.Entry<Request, List<ScriptReply>>> asked = parts.entrySet().stream()
                    .filter(entry -> entry.getKey().probe.concerns(first, first + shards.size()))
                    .toList();
            if (!asked.isEmpty()) {
                Call call = call(shards);
                asked.forEach(
                        entry -> add(inGroups ? call.add(entry.getKey().label) : call, entry.getKey().probe, first));
                calls.add(call);
                receivers.add(reply -> {
                    List<ShardState> states = states(reply.bytes(0));
                    for (int i = 0; i < asked.size(); i++) {
                        List<String> answer = reply.list(3 + i).all();
                        asked.get(i)
                                .getValue()
                                .add(
                                        inGroups
                                                ? new ScriptReply(
                                                        first,
                                                        states(answer.getFirst()),
                                                        reply.bytes(1),
                                                        reply.bytes(2),
                                                        answer.subList(1, answer.size()))
                                                : new ScriptReply(
                                                        first, states, reply.bytes(1), reply.bytes(2), answer));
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
                    inGroups ? shard.groupRanks(period) : shard.ranks(period),
                    shard.players(period));
            if (inGroups) {
                keys.add(shard.groupTotals(period));
            }
            if (period.isRolling()) {
                keys.add(shard.oldestSteps(period));
            }
        }
        return SCRIPT.call(
                keys,
                board.version(),
                period.name(),
                period.span(),
                board.layout().packed(),
                board.shards(),
                inGroups);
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
