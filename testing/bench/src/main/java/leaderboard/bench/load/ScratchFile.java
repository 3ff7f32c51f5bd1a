package leaderboard.bench.load;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file that is removed when it is closed, or on Ctrl-C. */
public record ScratchFile(Path path) implements AutoCloseable {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static ScratchFile of(Content content) {
        try {
            Path path = Files.createTempFile("leaderboard-bench-", "");
            path.toFile().deleteOnExit();
            try (var out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16)) {
                content.writeTo(out);
            }
            return new ScratchFile(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long lines() {
        try (var lines = Files.lines(path)) {
            return lines.count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        path.toFile().delete();
    }
}
