package leaderboard.core.journal;

import java.util.Collections;
import java.util.List;
import leaderboard.core.board.Placement;
import leaderboard.core.value.PlayerId;

/** How far a board's journal has come: the number of each shard's latest record, in one generation. */
public record JournalPosition(int generation, List<Long> numbers) {
    /** Stands for the number of a shard that Redis has lost. */
    public static final long LOST = -1;

    public int lostShards() {
        return Collections.frequency(numbers, LOST);
    }

    /** The number up to which this position includes an origin's records. */
    public long covers(Origin origin) {
        if (origin.generation() == generation) {
            return numbers.get(origin.shard());
        }
        return origin.generation() < generation ? Long.MAX_VALUE : 0;
    }

    public boolean includes(Ref ref) {
        return covers(new Origin(0, ref.generation(), ref.shard(), 0)) >= ref.number();
    }

    /** Whether this position includes a record of the player's shard. */
    public boolean hasReached(PlayerId player, int ofGeneration, long number) {
        return ofGeneration == generation
                ? numbers.get(new Placement(generation, numbers.size()).shardOf(player.routingHash())) >= number
                : ofGeneration < generation;
    }
}
