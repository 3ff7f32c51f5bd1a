package leaderboard.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;

/** A local MySQL or MariaDB with durable commits, a password and no binary log. */
public final class MySqlServer extends ServerProcess {
    private final MySqlInstallation installation = MySqlInstallation.find();
    private final Database admin =
            Database.server(address(), "test", UUID.randomUUID().toString());
    private final List<String> arguments;

    private MySqlServer(List<String> arguments) {
        super("mysql", Ports.free());
        this.arguments = arguments;
    }

    /** Starts a server. The arguments override the defaults: {@code start("--innodb-buffer-pool-size=1G")}. */
    public static MySqlServer start(String... arguments) {
        var server = new MySqlServer(List.of(arguments));
        server.restart();
        return server;
    }

    /** A new, empty schema. */
    public Database newDatabase() {
        return admin.newSchema();
    }

    /** Runs one statement with no schema chosen; see {@link Database#sql}. */
    public List<List<String>> sql(String sql) {
        return admin.sql(sql);
    }

    @Override
    public boolean isReady() {
        try (Connection connection = admin.connect()) {
            return connection.isValid(5);
        } catch (SQLException down) {
            return false;
        }
    }

    @Override
    ProcessBuilder prepare() {
        if (!Files.exists(data())) {
            installation.initialise(data());
        }
        Path accounts = folder().resolve("accounts.sql");
        Unchecked.run(() -> Files.write(
                accounts,
                List.of(
                        "CREATE USER IF NOT EXISTS test IDENTIFIED BY '" + admin.password() + "';",
                        "GRANT ALL ON *.* TO test WITH GRANT OPTION;")));
        List<String> command = installation.command(data());
        command.addAll(List.of(
                "--bind-address=" + Ports.HOST,
                "--port=" + port(),
                // Relative to the data folder: a socket's path is limited to about 100 bytes.
                "--socket=mysql.sock",
                "--init-file=" + accounts,
                // Keeps root@localhost, which has no password, off TCP.
                "--skip-name-resolve",
                "--skip-log-bin",
                "--performance-schema=OFF",
                "--max-connections=500"));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }
}
