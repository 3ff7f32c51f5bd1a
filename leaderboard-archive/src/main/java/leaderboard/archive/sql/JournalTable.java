package leaderboard.archive.sql;

import java.util.List;
import java.util.Optional;
import leaderboard.core.journal.Origin;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.jspecify.annotations.Nullable;

@Mapper
public interface JournalTable {
    /** The highest number that an origin has in the table. */
    record Latest(long board, int generation, int shard, int shards, long number) {
        public Origin origin() {
            return new Origin(board, generation, shard, shards);
        }
    }

    /** What a rebuild needs of a record. */
    @SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
    record Row(
            long number,
            long stamp,
            @Nullable String player,
            @Nullable Long receivedAt,
            byte @Nullable [] ownCells,
            byte @Nullable [] otherCells) {}

    record Oldest(long board, int day) {}

    /** A record that is there already fails the statement, unless {@code mayRepeat}. */
    void insert(String rows, boolean mayRepeat);

    /** Of all boards, with no number of shards. */
    List<Latest> latestOfAll();

    /** In order of generation. */
    List<Latest> latest(long board);

    /** The records whose numbers are above {@code after} and up to {@code last}, in order. */
    List<Row> range(Origin origin, long after, long last);

    List<Integer> days(long board);

    /** Blanks some of the player's records of one day, up to a number. Returns false when none was left. */
    boolean blankSome(long board, int day, String player, int generation, long number);

    List<Oldest> oldestOfAll();

    Optional<Long> first(@Param("origin") Origin origin);

    /** Deletes an origin's records up to a number, if they are from before the stamp. Returns whether it deleted any. */
    boolean deleteFirst(Origin origin, long lastNumber, long stamp);

    /** The boards that have been deleted and still have records. */
    List<Long> orphans();

    boolean deleteSome(long board);

    /** Those of the records, given as rows of SQL, whose number is there more than once. */
    List<Latest> repeated(@Param("keys") String keys);

    /** Those of the players who have a record on one of these days, or a row in one of the board's archives. */
    List<String> known(long board, List<Integer> days, List<String> players, boolean onlySubmissions);
}
