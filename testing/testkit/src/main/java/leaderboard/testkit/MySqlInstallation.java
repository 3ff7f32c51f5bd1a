package leaderboard.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The MySQL or MariaDB that is installed here, and what differs between the two. */
record MySqlInstallation(Path program, String version) {
    static MySqlInstallation find() {
        Path program = Unchecked.get(Programs.find("mysqld", "mariadbd")::toRealPath);
        return new MySqlInstallation(program, Programs.run(List.of(program.toString(), "--version")));
    }

    /** The start of a command line that serves this data folder. */
    List<String> command(Path data) {
        var command = new ArrayList<>(List.of(program.toString(), "--no-defaults", "--datadir=" + data));
        // A starting server deletes the temporary tables that it finds, so it must not share /tmp with another.
        command.add("--tmpdir=" + data.getParent());
        // Without it the server refuses to run as root; it changes nothing for other users.
        command.add("--user=" + System.getProperty("user.name"));
        command.addAll(
                isMariaDb()
                        ? List.of("--innodb-log-file-size=32M")
                        : List.of("--innodb-redo-log-capacity=32M", "--loose-mysqlx=OFF"));
        return command;
    }

    /** Fills a new data folder. Initialising takes many seconds, so it is done once per version and copied. */
    void initialise(Path data) {
        Path template = Programs.cache().resolve("mysql-template-" + Integer.toHexString(version.hashCode()));
        if (!Files.exists(template)) {
            Unchecked.run(() -> createTemplate(template));
        }
        Folders.copy(template, data);
    }

    private void createTemplate(Path template) throws IOException {
        Path draft = Files.createTempDirectory(Files.createDirectories(Programs.cache()), "draft-");
        try {
            List<String> command = command(draft);
            if (isMariaDb()) {
                command.set(0, Programs.find("mariadb-install-db").toString());
                command.removeIf(option -> option.startsWith("--user="));
                command.add("--skip-test-db");
            } else {
                command.add("--initialize-insecure");
            }
            Programs.run(command);
            Files.move(draft, template);
        } catch (IOException e) {
            // Another JVM may have published its own in the meantime, which is as good.
            if (!Files.exists(template)) {
                throw e;
            }
        } finally {
            Folders.delete(draft);
        }
    }

    private boolean isMariaDb() {
        return version.contains("MariaDB");
    }
}
