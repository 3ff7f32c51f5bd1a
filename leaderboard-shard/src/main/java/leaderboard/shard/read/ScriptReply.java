package leaderboard.shard.read;

import java.util.List;
import leaderboard.core.value.Unpacker;

/**
 * One script's answer to one probe.
 *
 * @param firstShard the number of the first of the consecutive shards that the script read
 * @param answer the packed counts, then any rows; empty when the probe's player or index was not there
 */
record ScriptReply(int firstShard, List<ShardState> states, String seal, String oldestStep, String answer) {

    /** The member that the probe's player or index stands for. */
    String member() {
        return new Unpacker(answer).sized(2);
    }
}
