package leaderboard.testkit;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A MySQL schema, and an account that may do anything on its server. The URL already has a query string. */
public record Database(String url, String user, String password) {
    /** A connection to the server with no schema chosen. */
    static Database server(String address, boolean tls, String user, String password) {
        String options = tls ? "sslMode=REQUIRED" : "sslMode=DISABLED&allowPublicKeyRetrieval=true";
        return new Database("jdbc:mysql://" + address + "/?" + options, user, password);
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, user, password);
    }

    /** Runs one statement and returns its rows, if any, as text. SQL's NULL reads as "NULL". */
    public List<List<String>> sql(String sql) {
        return Unchecked.get(() -> {
            try (Connection connection = connect();
                    Statement statement = connection.createStatement()) {
                return statement.execute(sql) ? rows(statement.getResultSet()) : List.of();
            }
        });
    }

    /** The settings that point the service at this schema. */
    public Map<String, String> environment() {
        return Map.of(
                "SPRING_DATASOURCE_URL", url,
                "SPRING_DATASOURCE_USERNAME", user,
                "SPRING_DATASOURCE_PASSWORD", password);
    }

    /** Creates an empty schema on the same server. */
    Database newSchema() {
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        sql("CREATE DATABASE " + name + " CHARACTER SET utf8mb4");
        return new Database(url.replaceFirst("/\\w*\\?", "/" + name + "?"), user, password);
    }

    private static List<List<String>> rows(ResultSet result) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                String value = result.getString(column);
                row.add(value == null ? "NULL" : value);
            }
            rows.add(row);
        }
        return rows;
    }
}
