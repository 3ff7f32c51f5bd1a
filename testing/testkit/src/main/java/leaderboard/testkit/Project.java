package leaderboard.testkit;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the checkout's files from whichever module the JVM was started in. */
public final class Project {
    private Project() {}

    public static Path root() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve("jvm.options"))) {
                return folder;
            }
        }
        throw new IllegalStateException("Run this inside the checkout: no folder above this one has jvm.options");
    }

    /** The packaged service. */
    public static Path jar() {
        Path jar = root().resolve("leaderboard-api/target/leaderboard.jar");
        if (!Files.exists(jar)) {
            throw new IllegalStateException(jar + " is missing; build it with mvn -Dquick -DskipTests package");
        }
        return jar;
    }
}
