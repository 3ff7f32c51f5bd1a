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

    /** Either of those for the rewards within groups: the winners if this copy is the new one, and otherwise the losers. */
    void addInGroups(Revision revision, long attempt, boolean isNew, long other, long first, long last);

    /** In the order of the players, after this change. */
    List<RewardChange> page(Revision revision, String player, String per, int limit);

    void delete(@Param("revision") Revision revision);

    /** Gives one of the player's rows an alias. Returns false when none was left. */
    boolean anonymiseOne(long board, String player, String alias);
}
