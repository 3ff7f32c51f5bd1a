package leaderboard.archive.journal;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import leaderboard.archive.sql.HexLiteral;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Sent;
import leaderboard.core.value.Labels;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as one {@code INSERT}. Text goes in as hex literals, so none of it can be read as SQL. Columns that are null in
 * every row are left out, since MySQL spends more on parsing a row's values than on storing them.
 */
final class JournalRows {
    private static final int BYTES_PER_ROW = 300;

    private static final List<Column> OPTIONAL = List.of(
            Column.ofBytes("player", row -> row.record.player()),
            Column.ofSent("received_at", Sent::receivedAt),
            Column.ofSent("at", Sent::at),
            Column.ofSent("import_tag", sent -> sent.importTag() == 0 ? null : sent.importTag()),
            Column.ofSent("score", sent -> new BigDecimal(sent.score())),
            Column.ofBytes("operator", row -> row.sent == null ? "" : Labels.of(row.sent.operator())),
            Column.ofBytes("id", row -> row.sent == null ? "" : row.sent.id()),
            Column.ofBytes("details", row -> row.sent == null ? "" : row.sent.details()),
            Column.ofBytes("own_cells", row -> row.record.ownCells()),
            Column.ofBytes("other_cells", row -> row.record.otherCells()));

    private JournalRows() {}

    private record Row(JournalRecord record, @Nullable Sent sent) {}

    /** The value is a number, a byte string or null. */
    private record Column(String name, Function<Row, @Nullable Object> value) {
        static Column ofBytes(String name, Function<Row, String> bytes) {
            return new Column(name, row -> bytes.apply(row).isEmpty() ? null : bytes.apply(row));
        }

        static Column ofSent(String name, Function<Sent, @Nullable Number> number) {
            return new Column(name, row -> row.sent == null ? null : number.apply(row.sent));
        }
    }

    /** What follows the table's name. */
    static String sql(List<JournalRecord> records) {
        List<Row> rows = records.stream()
                .map(record -> new Row(record, record.sent().isEmpty() ? null : Sent.unpack(record.sent())))
                .toList();
        List<Column> used = OPTIONAL.stream()
                .filter(column -> rows.stream().anyMatch(row -> column.value.apply(row) != null))
                .toList();
        StringBuilder sql = new StringBuilder(BYTES_PER_ROW * rows.size())
                .append("(board_id,generation,shard,shards,number,stamp,day");
        used.forEach(column -> sql.append(',').append(column.name));
        sql.append(") VALUES ");
        for (Row row : rows) {
            addKey(sql.append('('), row.record);
            used.forEach(column -> add(sql.append(','), column.value.apply(row)));
            sql.append("),");
        }
        return sql.substring(0, sql.length() - 1);
    }

    private static void addKey(StringBuilder sql, JournalRecord record) {
        Origin origin = record.origin();
        sql.append(origin.board()).append(',').append(origin.generation()).append(',');
        sql.append(origin.shard()).append(',').append(origin.shards()).append(',');
        sql.append(record.number()).append(',').append(record.stamp()).append(',');
        sql.append(TimeUnit.MILLISECONDS.toDays(record.stamp()));
    }

    private static void add(StringBuilder sql, @Nullable Object value) {
        switch (value) {
            case null -> sql.append("NULL");
            case String bytes -> HexLiteral.append(sql, bytes);
            case BigDecimal score -> sql.append(score.toPlainString());
            default -> sql.append(value);
        }
    }
}
