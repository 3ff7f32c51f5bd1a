package leaderboard.shard.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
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
    private static final int FIRST_ANSWER = 3;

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
                StringBuilder probes = new StringBuilder();
                asked.forEach(entry -> pack(probes, entry.getKey(), first));
                calls.add(call(shards).add(probes));
                receivers.add(reply -> {
                    List<ShardState> states = states(reply.bytes(0));
                    int at = FIRST_ANSWER;
                    for (Map.Entry<Request, List<ScriptReply>> entry : asked) {
                        List<ShardState> own = inGroups ? states(reply.bytes(at++)) : states;
                        entry.getValue()
                                .add(new ScriptReply(first, own, reply.bytes(1), reply.bytes(2), reply.oneOrAll(at++)));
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
    private static void pack(StringBuilder out, Request request, int first) {
        out.append((char) request.label.length()).append(request.label);
        switch (request.probe) {
            case Probe.AtBound at -> pack(out, 'b', 0, at.bound(), at.before(), at.after());
            case Probe.AtPlayer at ->
                pack(out, 'p', at.shard() - first + 1, at.player().bytes(), at.before(), at.after());
            case Probe.EntryOf(int shard, PlayerId player) -> pack(out, 'e', shard - first + 1, player.bytes(), 0, 0);
            case Probe.AtIndex(int shard, long index, Probe.Page page) ->
                pack(
                        out,
                        'i',
                        shard - first + 1,
                        LongStream.of(index, page.from(), page.to(), page.nearFrom(), page.nearTo())
                                .mapToObj(Bytes::ofLong)
                                .collect(Collectors.joining()),
                        0,
                        0);
        }
    }

    private static void pack(StringBuilder out, char kind, int shard, String text, int before, int after) {
        out.append(kind)
                .append(Bytes.ofNumber(shard, 2))
                .append(Bytes.ofNumber(text.length(), 2))
                .append(text);
        out.append(Bytes.ofLong((long) before << Integer.SIZE | after));
    }

    private static List<ShardState> states(String packed) {
        List<ShardState> states = new ArrayList<>();
        for (Unpacker in = new Unpacker(packed); in.hasMore(); ) {
            states.add(ShardState.unpack(in));
        }
        return states;
    }
}
