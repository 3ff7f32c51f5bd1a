package leaderboard.archive.sql;

import java.util.HexFormat;
import leaderboard.core.value.Bytes;

/** Writes bytes into a statement so that none of them can be read as SQL. */
public final class HexLiteral {
    private static final HexFormat HEX = HexFormat.of();

    private HexLiteral() {}

    public static void append(StringBuilder sql, String bytes) {
        sql.append("x'").append(HEX.formatHex(Bytes.toArray(bytes))).append('\'');
    }
}
