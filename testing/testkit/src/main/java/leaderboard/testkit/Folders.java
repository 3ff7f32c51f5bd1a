package leaderboard.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Copies and deletes folder trees. */
final class Folders {
    private Folders() {}

    static void copy(Path from, Path to) {
        // A socket cannot be copied.
        for (Path file : tree(from).stream()
                .filter(path -> Files.isRegularFile(path) || Files.isDirectory(path))
                .toList()) {
            Unchecked.run(() -> Files.copy(file, to.resolve(from.relativize(file))));
        }
    }

    static void delete(Path folder) {
        if (Files.exists(folder)) {
            tree(folder).reversed().forEach(file -> Unchecked.run(() -> Files.deleteIfExists(file)));
        }
    }

    private static List<Path> tree(Path folder) {
        return Unchecked.get(() -> {
            try (Stream<Path> files = Files.walk(folder)) {
                return files.toList();
            }
        });
    }
}
