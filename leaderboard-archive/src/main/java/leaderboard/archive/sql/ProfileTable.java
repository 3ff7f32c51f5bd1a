package leaderboard.archive.sql;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.jspecify.annotations.Nullable;

@Mapper
public interface ProfileTable {
    record Row(
            long board,
            String player,
            @Nullable String nickname,
            @Nullable String profile,
            int generation,
            long number) {}

    record Match(String nickname, String player, String profile) {}

    /** Leaves alone the rows that are from a later record. */
    void put(@Param("rows") List<Row> rows);

    /** In the order of nickname and player, after the given pair. */
    List<Match> search(List<Long> boards, String pattern, String afterNickname, String afterPlayer, int limit);

    /** Deletes the player's row unless it is from a later record. */
    void delete(long board, String player, int generation, long number);

    /** The boards that have been deleted and still have rows. */
    List<Long> orphans();

    boolean deleteSome(long board);
}
