package leaderboard.shard.ranking;

import java.util.Optional;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;

/** The periods that have left Redis. */
public interface Archive {

    /**
     * Empty when the period was never archived, or is no longer kept.
     *
     * @param gone Redis has said that the period has left it, so an empty answer is final
     */
    Optional<Standings> find(Board board, Period period, boolean gone);
}
