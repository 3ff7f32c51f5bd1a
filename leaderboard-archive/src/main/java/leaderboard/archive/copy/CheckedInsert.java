package leaderboard.archive.copy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import leaderboard.archive.sql.Checksum;
import leaderboard.archive.sql.HexLiteral;
import leaderboard.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Inserts rows in the order of their table's key, some at a time, and reads each statement's rows back. Text goes in as hex literals. */
final class CheckedInsert {
    private static final int ROWS_PER_STATEMENT = 2000;

    private final long attempt;
    private final Consumer<String> insert;
    private final Consumer<Runnable> statements;
    private final List<String> rows = new ArrayList<>();
    private @Nullable IntFunction<Checksum> readBack;
    private long sum;

    /** The {@code statements} may run later, and on other threads. */
    CheckedInsert(long attempt, Consumer<String> insert, Consumer<Runnable> statements) {
        this.attempt = attempt;
        this.insert = insert;
        this.statements = statements;
    }

    /** Adds a row of the attempt, some numbers with commas between them, and some texts. {@code fromHere} gives MySQL's checksum of a number of rows from this one on. */
    void add(IntFunction<Checksum> fromHere, String numbers, @Nullable String... texts) {
        readBack = rows.isEmpty() ? fromHere : readBack;
        StringBuilder sql = new StringBuilder("(").append(attempt).append(',').append(numbers);
        CRC32 crc = new CRC32();
        crc.update(Bytes.toArray(numbers));
        for (String text : texts) {
            if (text == null) {
                sql.append(",NULL");
            } else {
                String bytes = Bytes.ofText(text);
                HexLiteral.append(sql.append(','), bytes);
                crc.update(Bytes.toArray(',' + bytes));
            }
        }
        sum += crc.getValue();
        rows.add(sql.append(')').toString());
        if (rows.size() == ROWS_PER_STATEMENT) {
            send();
        }
    }

    /** Sends the rows that are left. */
    void send() {
        if (rows.isEmpty()) {
            return;
        }
        String sql = String.join(",", rows);
        Checksum written = new Checksum(rows.size(), sum);
        IntFunction<Checksum> check = Objects.requireNonNull(readBack);
        statements.accept(() -> {
            insert.accept(sql);
            Checksum stored = check.apply((int) written.count());
            if (!stored.equals(written)) {
                throw new IllegalStateException(
                        "The copy does not match: " + written + " was written, and MySQL has " + stored);
            }
        });
        rows.clear();
        sum = 0;
    }
}
