package leaderboard.archive.sql;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;

@Mapper
public interface BoardTable {

    Optional<BoardRow> find(String name);

    Optional<BoardRow> byId(long id);

    /** Locks a board that is not being deleted, so that it cannot change until the transaction ends. */
    Optional<BoardRow> lock(long id);

    List<BoardRow> ready();

    List<BoardRow> unpublished(long before);

    void insert(BoardRow row);

    /** Returns false when the stored version is not the one before this. */
    boolean replace(BoardRow row);

    void markReady(long id);

    /** Clears {@code unsettled_since}, which is set while Redis may not have the version. */
    void markPublished(long id, long version);

    void delete(long id);

    /** Stores any later version. Returns false when the row has that one already. */
    boolean advance(BoardRow row);
}
