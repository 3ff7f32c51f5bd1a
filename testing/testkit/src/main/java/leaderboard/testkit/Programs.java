package leaderboard.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds installed programs and runs short commands. */
public final class Programs {
    private Programs() {}

    /**
     * The program with one of these names in the first folder that has any: those on PATH, then the one
     * that {@code ./dev} installs to, then /usr/sbin.
     */
    public static Path find(String... names) {
        Stream<Path> path = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(Path::of);
        return Stream.concat(path, Stream.of(cache().resolve("bin"), Path.of("/usr/sbin")))
                .flatMap(folder -> Stream.of(names).map(folder::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new IllegalStateException("Install " + String.join(" or ", names)
                        + " and put it on PATH, or run ./dev test, which installs what the tests need"));
    }

    /** Runs a command to its end and returns its output. A non-zero exit is an exception that quotes it. */
    public static String run(ProcessBuilder command) {
        return Unchecked.get(() -> {
            Process process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command.command().getFirst() + " failed: " + output);
            }
            return output;
        });
    }

    static String run(List<String> command) {
        return run(new ProcessBuilder(command));
    }

    /** The per-user folder that is shared with {@code ./dev}. */
    static Path cache() {
        String xdg = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return (xdg.isEmpty() ? Path.of(home, ".cache") : Path.of(xdg)).resolve("leaderboard");
    }
}
