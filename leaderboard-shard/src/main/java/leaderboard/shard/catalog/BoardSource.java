package leaderboard.shard.catalog;

import java.util.List;
import leaderboard.shard.board.Board;

/** Where boards are kept for good. It is asked only when Redis has lost its copy. */
public interface BoardSource {

    /** Every board that has been created and not deleted. */
    List<Board> all();
}
