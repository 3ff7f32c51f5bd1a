package leaderboard.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A local MySQL or MariaDB with durable commits, a password and no binary log. */
public final class MySqlServer extends ServerProcess {
    private final MySqlInstallation installation = MySqlInstallation.find();
    private final Database admin;
    private final List<String> arguments = new ArrayList<>();

    private MySqlServer(boolean tls, String... extra) {
        super("mysql", Ports.free());
        admin = Database.server(address(), tls, "test", UUID.randomUUID().toString());
        if (tls) {
            var certificate = Certificate.generate(folder());
            arguments.addAll(List.of(
                    "--require-secure-transport=ON",
                    "--ssl-cert=" + certificate.file(),
                    "--ssl-key=" + certificate.key()));
        }
        arguments.addAll(List.of(extra));
        restart();
    }

    /** Starts a server. The arguments override the defaults: {@code start("--innodb-buffer-pool-size=1G")}. */
    public static MySqlServer start(String... arguments) {
        return new MySqlServer(false, arguments);
    }

    /** Starts a server that refuses connections without TLS; the URLs of its databases ask for it. */
    public static MySqlServer startTls(String... arguments) {
        return new MySqlServer(true, arguments);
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
