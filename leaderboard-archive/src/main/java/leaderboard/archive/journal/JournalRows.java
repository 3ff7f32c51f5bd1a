package leaderboard.archive.journal;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.TimeUnit;
import leaderboard.archive.sql.HexLiteral;
import leaderboard.core.journal.JournalRecord;
import leaderboard.core.journal.Origin;
import leaderboard.core.journal.Sent;
import leaderboard.core.value.Labels;

/** Writes records as the values of one {@code INSERT}. Text goes in as hex literals, so none of it can be read as SQL. */
final class JournalRows {

    private static final int BYTES_PER_ROW = 400;

    private JournalRows() {}

    static String sql(List<JournalRecord> records) {
        StringBuilder sql = new StringBuilder(BYTES_PER_ROW * records.size());
        for (JournalRecord record : records) {
            Origin origin = record.origin();
            sql.append(sql.isEmpty() ? "(" : ",(")
                    .append(origin.board())
                    .append(',')
                    .append(origin.generation());
            sql.append(',')
                    .append(origin.shard())
                    .append(',')
                    .append(record.number())
                    .append(',')
                    .append(record.stamp());
            sql.append(',').append(origin.shards()).append(',').append(TimeUnit.MILLISECONDS.toDays(record.stamp()));
            addBytes(sql, record.player());
            if (record.sent().isEmpty()) {
                sql.append(",NULL".repeat(7));
            } else {
                addSent(sql, Sent.unpack(record.sent()));
            }
            addBytes(sql, record.ownCells());
            addBytes(sql, record.otherCells());
            sql.append(')');
        }
        return sql.toString();
    }

    private static void addSent(StringBuilder sql, Sent sent) {
        sql.append(',')
                .append(sent.receivedAt())
                .append(',')
                .append(sent.at())
                .append(',')
                .append(sent.importTag() == 0 ? null : (Object) sent.importTag());
        addBytes(sql, Labels.of(sent.operator()));
        sql.append(',').append(new BigDecimal(sent.score()).toPlainString());
        addBytes(sql, sent.id());
        addBytes(sql, sent.details());
    }

    private static void addBytes(StringBuilder sql, String bytes) {
        if (bytes.isEmpty()) {
            sql.append(",NULL");
        } else {
            HexLiteral.append(sql.append(','), bytes);
        }
    }
}
