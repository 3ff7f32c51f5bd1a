package leaderboard.archive.sql;

import java.util.List;
import leaderboard.core.store.StoredKey;
import org.apache.ibatis.annotations.Mapper;

@Mapper
public interface KeyTable {
    List<StoredKey> all();

    void insert(StoredKey key);

    boolean delete(String name);
}
