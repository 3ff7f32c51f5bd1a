package leaderboard.archive.board;

import java.util.List;
import leaderboard.archive.sql.BoardRow;
import leaderboard.archive.sql.BoardTable;
import leaderboard.archive.sql.Sql;
import leaderboard.shard.board.Board;
import leaderboard.shard.catalog.BoardSource;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** The boards as MySQL has them. */
@Component
record StoredBoards(BoardTable table) implements BoardSource {

    @Override
    public List<Board> all() {
        try {
            return table.ready().stream().map(BoardRow::toBoard).toList();
        } catch (DataAccessException e) {
            throw Sql.unavailable(e);
        }
    }
}
