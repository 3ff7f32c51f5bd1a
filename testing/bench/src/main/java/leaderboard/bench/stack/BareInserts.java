package leaderboard.bench.stack;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Gatherers;
import leaderboard.bench.load.Waits;
import leaderboard.testkit.Database;

/** MySQL's own rate for a table's rows: finished multi-row INSERTs into a copy of the table. */
public final class BareInserts {
    private static final int ROWS_PER_STATEMENT = 1_000;

    private BareInserts() {}

    /** Copies every row, each connection taking an equal part, and returns the seconds that the INSERTs took. */
    public static double time(Database database, String table, int connections) {
        List<String> statements = statements(database, table);
        database.sql("CREATE TABLE bare_copy LIKE " + table);
        Waits.untilQuiet();
        try {
            return Waits.time(() -> statements.stream()
                    .gather(Gatherers.windowFixed(Math.ceilDiv(statements.size(), connections)))
                    .map(part -> CompletableFuture.runAsync(() -> execute(database, part), Thread::startVirtualThread))
                    .toList()
                    .forEach(CompletableFuture::join));
        } finally {
            database.sql("DROP TABLE bare_copy");
        }
    }

    private static List<String> statements(Database database, String table) {
        List<List<String>> columns = database.sql("""
                SELECT CONCAT('`', column_name, '`'), data_type FROM information_schema.columns
                WHERE table_schema = DATABASE() AND table_name = '%s' AND IFNULL(generation_expression, '') = ''
                ORDER BY ordinal_position""".formatted(table));
        String insert =
                columns.stream().map(List::getFirst).collect(joining(",", "INSERT INTO bare_copy (", ") VALUES ("));
        String literals = columns.stream()
                .map(column -> literal(column.getFirst(), column.getLast()))
                .collect(joining(","));
        // Without the hint, a covering secondary index could supply the rows in another order.
        return database.sql("SELECT CONCAT_WS(','," + literals + ") FROM " + table + " FORCE INDEX (PRIMARY)").stream()
                .map(List::getFirst)
                .gather(Gatherers.windowFixed(ROWS_PER_STATEMENT))
                .map(rows -> insert + String.join("),(", rows) + ")")
                .toList();
    }

    /** An expression that gives the column's value as an SQL literal. */
    private static String literal(String column, String type) {
        if (type.matches(".*(binary|blob)")) {
            return "IFNULL(CONCAT('x''', HEX(" + column + "), ''''), 'NULL')";
        }
        return type.matches(".*int|decimal") ? "IFNULL(" + column + ", 'NULL')" : "QUOTE(" + column + ")";
    }

    private static void execute(Database database, List<String> statements) {
        try (var connection = database.connect();
                var statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            for (String sql : statements) {
                statement.executeUpdate(sql);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
