package leaderboard.archive.sql;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;

/** The table {@code league_tier}. */
@Mapper
public interface TierTable {
    /** One revision of an archived period of a league. */
    record Results(long board, String name, String cadence, long starts, long attempt, int revision, long total) {}

    record Tier(String player, String tier) {}

    List<String> boardsWithLeagues();

    /** The results that the table does not have yet, oldest first. */
    List<Results> unapplied(long board);

    /** Sets the tiers of the players at these positions, unless later results have. */
    void apply(Results results, long first, long last);

    /** Takes back the moves of the players whom this revision no longer has. */
    void undoEarlierRevisions(@Param("results") Results results);

    void markApplied(@Param("results") Results results);

    List<Tier> ofPlayers(long board, String cadence, List<String> players);

    void deletePlayer(long board, String player);

    /** Returns false when none was left. */
    boolean deleteSome(long board);
}
