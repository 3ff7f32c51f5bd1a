package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Sends the calls to a {@link Script#joinable} script as one. Only a single server lets a script reach any key. */
final class Joins {
    /** A section has a cost of its own, which the lanes' budget does not count. */
    private static final int MAX_SECTIONS = 64;

    private Joins() {}

    /** One reply for each call, in order, as if {@code send} had been given them as they are. */
    static List<Reply> attempt(List<Call> calls, Function<List<Call>, List<Reply>> send) {
        Map<Object, List<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < calls.size(); i++) {
            Script script = calls.get(i).script();
            groups.computeIfAbsent(
                            script.joinable() ? List.of(script.sha(), i / MAX_SECTIONS) : i, _ -> new ArrayList<>())
                    .add(i);
        }
        Iterator<Reply> joined = send.apply(groups.values().stream()
                        .map(group ->
                                Call.joining(group.stream().map(calls::get).toList()))
                        .toList())
                .iterator();
        Reply[] replies = new Reply[calls.size()];
        for (List<Integer> group : groups.values()) {
            Reply reply = joined.next();
            for (int i = 0; i < group.size(); i++) {
                replies[group.get(i)] = group.size() == 1
                        ? reply
                        : reply.section(calls.get(group.get(i)).script(), i);
            }
        }
        return Arrays.asList(replies);
    }
}
