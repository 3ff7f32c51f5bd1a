package leaderboard.archive.sql;

import java.util.List;
import leaderboard.core.store.RewardChange;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;

@Mapper
public interface RewardChangeTable {
    /** One revision of an archived period. */
    record Revision(long board, String period, int number) {}

    /** Notes the players at these positions of the old copy who had a reward, and now have another or none. */
    void addLosers(Revision revision, long old, long attempt, long first, long last);

    /** Notes the players at these positions of the new copy who have a reward and had none. */
    void addWinners(Revision revision, long old, long attempt, long first, long last);

    /** In the order of the players. */
    List<RewardChange> page(Revision revision, String after, int limit);

    void delete(@Param("revision") Revision revision);

    /** Gives one of the player's rows an alias. Returns false when none was left. */
    boolean anonymiseOne(long board, String player, String alias);
}
