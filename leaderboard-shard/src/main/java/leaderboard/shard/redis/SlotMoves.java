package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import org.redisson.client.RedisAskException;
import org.redisson.client.RedisTryAgainException;
import org.redisson.connection.MasterSlaveEntry;
import org.redisson.misc.RedisURI;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds where a call can run while a cluster is moving its slot. The old master refuses any call that names a key which it does
 * not hold, and most scripts name some that do not exist. So the call's keys are moved ahead of the rest of the slot, with the same
 * command that the cluster's own tools use, and the call goes to the new master.
 */
record SlotMoves(Masters masters) {
    private static final Logger LOG = LoggerFactory.getLogger(SlotMoves.class);
    private static final int MIGRATE_MILLIS = 60_000;

    /** The master that now holds all of the call's keys; empty when its failure has another cause, or it must wait. */
    Optional<MasterSlaveEntry> follow(Call call, @Nullable RuntimeException failure) {
        try {
            return switch (failure == null ? null : failure.getCause()) {
                case RedisAskException _, RedisTryAgainException _ ->
                    masters.of(call.firstKey()).flatMap(old -> moveKeys(call, old));
                case null, default -> Optional.empty();
            };
        } catch (Problem problem) {
            LOG.debug("The call waits for the move to end", problem);
            return Optional.empty();
        }
    }

    private Optional<MasterSlaveEntry> moveKeys(Call call, MasterSlaveEntry old) {
        return destination(call, old)
                .flatMap(to -> masters.at(to).map(master -> {
                    List<Object> words =
                            new ArrayList<>(List.of(to.getHost(), to.getPort(), "", 0, MIGRATE_MILLIS, "REPLACE"));
                    masters.credentials().forEach(word -> words.add(Bytes.ofText(word)));
                    words.add("KEYS");
                    words.addAll(call.keys());
                    masters.ask(old, pipeline -> pipeline.ask("MIGRATE", words.toArray()));
                    return master;
                }));
    }

    /** The old master names the new one when it is asked for a key of the slot that does not exist. */
    private Optional<RedisURI> destination(Call call, MasterSlaveEntry old) {
        try {
            masters.ask(old, pipeline -> pipeline.ask("EXISTS", call.firstKey() + ":none"));
            return Optional.empty();
        } catch (Problem problem) {
            return problem.getCause() instanceof RedisAskException ask ? Optional.of(ask.getUrl()) : Optional.empty();
        }
    }
}
