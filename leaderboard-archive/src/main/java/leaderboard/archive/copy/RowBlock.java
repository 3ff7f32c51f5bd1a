package leaderboard.archive.copy;

import java.util.HexFormat;
import java.util.zip.CRC32;
import leaderboard.archive.sql.Checksum;
import leaderboard.shard.order.Entry;
import leaderboard.shard.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Rows for one multi-row {@code INSERT}, and the checksum that MySQL must give back for them. Text goes in as hex
 * literals, so nothing that a player wrote can be read as SQL.
 */
final class RowBlock {
    private static final HexFormat HEX = HexFormat.of();

    private final long attempt;
    private final StringBuilder sql = new StringBuilder();
    private final StringBuilder columns = new StringBuilder();
    private final CRC32 crc = new CRC32();
    private long count;
    private long sum;

    RowBlock(long attempt) {
        this.attempt = attempt;
    }

    void add(long position, long sharedRank, Entry entry, @Nullable String reward, @Nullable String metadata) {
        columns.setLength(0);
        columns.append(position).append(',').append(sharedRank).append(',');
        columns.append(entry.score()).append(',').append(entry.tieTime());
        sql.append(count == 0 ? "(" : ",(").append(attempt).append(',').append(columns);
        bytes(entry.player().bytes());
        text(entry.subscoresJson());
        text(entry.componentsJson());
        text(reward);
        text(metadata);
        sql.append(')');
        crc.reset();
        crc.update(Bytes.toArray(columns.toString()));
        sum += crc.getValue();
        count++;
    }

    private void text(@Nullable String text) {
        if (text == null) {
            sql.append(",NULL");
        } else {
            bytes(Bytes.ofText(text));
        }
    }

    private void bytes(String bytes) {
        columns.append(',').append(bytes);
        sql.append(",x'").append(HEX.formatHex(Bytes.toArray(bytes))).append('\'');
    }

    int length() {
        return sql.length();
    }

    String sql() {
        return sql.toString();
    }

    Checksum checksum() {
        return new Checksum(count, sum);
    }
}
