package leaderboard.shard.read;

import java.util.List;
import leaderboard.core.value.Unpacker;

/**
 * One script's answer to one probe.
 *
 * @param firstShard the number of the first of the consecutive shards that the script read
 * @param oldestStep the second in which a rolling window's oldest step starts, or empty
 * @param answer the packed counts, then any rows; an empty string when the probe's player or index was not there
 */
record ScriptReply(int firstShard, List<ShardState> states, String seal, String oldestStep, List<String> answer) {

    boolean isFound() {
        return !answer.getFirst().isEmpty();
    }

    /** The member that the probe's player or index stands for. */
    String member() {
        return new Unpacker(answer.getFirst()).sized(2);
    }
}
