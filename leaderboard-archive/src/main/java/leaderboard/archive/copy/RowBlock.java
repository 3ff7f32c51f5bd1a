package leaderboard.archive.copy;

import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32;
import leaderboard.archive.sql.HexLiteral;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Rows for one multi-row {@code INSERT}, and the checksum that MySQL must give back for them. Text goes in as hex
 * literals, so nothing that a player wrote can be read as SQL. Columns that are null in every row are left out, since
 * MySQL spends most of a value's time on parsing it.
 */
final class RowBlock {

    private static final int BYTES_PER_ROW = 100;

    /** In the order in which the checksum takes them. */
    private static final List<Column> OPTIONAL = List.of(
            new Column("subscores", row -> row.entry.subscoresJson()),
            new Column("components", row -> row.entry.componentsJson()),
            new Column("reward", Standing::reward),
            new Column("metadata", Standing::metadata),
            new Column("group_values", row -> row.groups.json()));

    private final StringBuilder sql;
    private final StringBuilder checked = new StringBuilder();
    private long sum;

    record Standing(
            long position,
            long sharedRank,
            Entry entry,
            @Nullable String reward,
            @Nullable String metadata,
            Memberships groups) {}

    private record Column(String name, Function<Standing, @Nullable String> text) {}

    RowBlock(long attempt, List<Standing> rows) {
        List<Column> used = OPTIONAL.stream()
                .filter(column -> rows.stream().anyMatch(row -> column.text.apply(row) != null))
                .toList();
        sql = new StringBuilder(BYTES_PER_ROW * rows.size())
                .append("(attempt,position,shared_rank,score,tie_time,player");
        used.forEach(column -> sql.append(',').append(column.name));
        sql.append(") VALUES ");
        String start = "(" + attempt + ",";
        for (Standing row : rows) {
            sql.append(start);
            add(row, used);
            sql.append("),");
        }
        sql.setLength(sql.length() - 1);
    }

    private void add(Standing row, List<Column> used) {
        checked.setLength(0);
        checked.append(row.position).append(',').append(row.sharedRank).append(',');
        checked.append(row.entry.score()).append(',').append(row.entry.tieTime());
        sql.append(checked);
        addText(row.entry.player().bytes());
        for (Column column : used) {
            String text = column.text.apply(row);
            if (text == null) {
                sql.append(",NULL");
            } else {
                addText(Bytes.ofText(text));
            }
        }
        CRC32 crc = new CRC32();
        crc.update(Bytes.toArray(checked.toString()));
        sum += crc.getValue();
    }

    private void addText(String bytes) {
        checked.append(',').append(bytes);
        HexLiteral.append(sql.append(','), bytes);
    }

    /** What follows the table's name. */
    String sql() {
        return sql.toString();
    }

    /** The sum of the rows' CRC-32. */
    long sum() {
        return sum;
    }
}
