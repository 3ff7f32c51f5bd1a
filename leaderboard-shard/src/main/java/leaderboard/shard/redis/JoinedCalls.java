package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts the calls of a script that includes {@code lib/joined.lua} into one run, which spares Redis the start of a script
 * for each shard. On a cluster a script can reach one shard only, so each run there has one call.
 */
final class JoinedCalls {
    private final List<Call> calls;

    /** For each run, the indexes of its calls. */
    private final List<List<Integer>> runs = new ArrayList<>();

    JoinedCalls(List<Call> calls, boolean cluster) {
        this.calls = calls;
        Map<Object, List<Integer>> byKind = new LinkedHashMap<>();
        for (int i = 0; i < calls.size(); i++) {
            Script script = calls.get(i).script();
            Object kind = script != null && script.joins() && !cluster ? script.name() : i;
            byKind.computeIfAbsent(kind, _ -> new ArrayList<>()).add(i);
        }
        runs.addAll(byKind.values());
    }

    List<Call> runs() {
        return runs.stream()
                .map(run -> joins(run) ? Call.join(run.stream().map(calls::get).toList()) : calls.get(run.getFirst()))
                .toList();
    }

    /** A reply for each call, given one for each run. */
    List<Reply> split(List<Reply> ofRuns) {
        Reply[] replies = new Reply[calls.size()];
        for (int i = 0; i < runs.size(); i++) {
            List<Integer> run = runs.get(i);
            for (int part = 0; part < run.size(); part++) {
                replies[run.get(part)] = joins(run) ? ofRuns.get(i).part(part) : ofRuns.get(i);
            }
        }
        return Arrays.asList(replies);
    }

    private boolean joins(List<Integer> run) {
        Script script = calls.get(run.getFirst()).script();
        return script != null && script.joins();
    }
}
