package leaderboard.archive.access;

import java.util.List;
import leaderboard.archive.sql.KeyTable;
import leaderboard.core.store.StoredKey;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** The API keys that were made through the API. */
@Component
public record StoredKeys(KeyTable table) {
    /** In order of name. */
    public List<StoredKey> all() {
        return table.all();
    }

    /** Returns false when the name is taken. */
    public boolean add(StoredKey key) {
        try {
            table.insert(key);
            return true;
        } catch (DuplicateKeyException e) {
            return false;
        }
    }

    public boolean remove(String name) {
        return table.delete(name);
    }
}
