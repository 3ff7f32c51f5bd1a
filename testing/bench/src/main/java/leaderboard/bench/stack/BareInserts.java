package leaderboard.bench.stack;

import static java.util.stream.Collectors.joining;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Gatherers;
import leaderboard.bench.load.Waits;
import leaderboard.testkit.Database;

/** MySQL's own rate for the archive's rows: finished multi-row INSERTs into a copy of the table, on two connections. */
public final class BareInserts {
    private static final int ROWS_PER_STATEMENT = 1_000;

    private BareInserts() {}

    /** Copies every archived row, each connection taking one half, and returns the seconds that the INSERTs took. */
    public static double time(Database database) {
        List<String> statements = statements(database);
        int half = statements.size() / 2;
        database.sql("CREATE TABLE standing_copy LIKE standing");
        Waits.untilQuiet();
        try (var other = Executors.newSingleThreadExecutor()) {
            return Waits.time(() -> {
                var firstHalf = CompletableFuture.runAsync(() -> execute(database, statements.subList(0, half)), other);
                execute(database, statements.subList(half, statements.size()));
                firstHalf.join();
            });
        } finally {
            database.sql("DROP TABLE standing_copy");
        }
    }

    private static List<String> statements(Database database) {
        List<List<String>> columns = database.sql("""
                SELECT CONCAT('`', column_name, '`'), data_type FROM information_schema.columns
                WHERE table_schema = DATABASE() AND table_name = 'standing' AND IFNULL(generation_expression, '') = ''
                ORDER BY ordinal_position""");
        String insert =
                columns.stream().map(List::getFirst).collect(joining(",", "INSERT INTO standing_copy (", ") VALUES ("));
        String literals = columns.stream()
                .map(column -> literal(column.getFirst(), column.getLast()))
                .collect(joining(","));
        // Without the hint, a covering secondary index could supply the rows in another order.
        return database.sql("SELECT CONCAT_WS(','," + literals + ") FROM standing FORCE INDEX (PRIMARY)").stream()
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
