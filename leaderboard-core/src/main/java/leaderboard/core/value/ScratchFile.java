package leaderboard.core.value;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Temporary files that cannot be left behind: on Unix they lose their name at once, so even a killed process frees them. */
public final class ScratchFile {
    private ScratchFile() {}

    public static FileChannel open() throws IOException {
        return FileChannel.open(
                Files.createTempFile("leaderboard-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}
