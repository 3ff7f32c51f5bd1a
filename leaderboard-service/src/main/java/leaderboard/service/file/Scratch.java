package leaderboard.service.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import leaderboard.core.value.Problem;
import leaderboard.core.value.ScratchFile;

/** A temporary file that is appended to and read anywhere. Its failures are the service's, never the upload's. */
final class Scratch implements AutoCloseable {
    private final FileChannel file;

    Scratch() {
        try {
            file = ScratchFile.open();
        } catch (IOException e) {
            throw diskFailed(e);
        }
    }

    FileChannel channel() {
        return file;
    }

    /** Appends what has been put into the buffer, and clears it. */
    void append(ByteBuffer buffer) {
        buffer.flip();
        try {
            while (buffer.hasRemaining()) {
                file.write(buffer);
            }
        } catch (IOException e) {
            throw diskFailed(e);
        }
        buffer.clear();
    }

    /** Fills the buffer as far as the file goes, and flips it. Returns the position after what was read. */
    long read(ByteBuffer buffer, long position) {
        long next = position;
        try {
            for (int count = 0; count >= 0 && buffer.hasRemaining(); next += Math.max(count, 0)) {
                count = file.read(buffer, next);
            }
        } catch (IOException e) {
            throw diskFailed(e);
        }
        buffer.flip();
        return next;
    }

    private static Problem diskFailed(IOException cause) {
        return Problem.Code.UNAVAILABLE.because(
                "The service's temporary directory is full or cannot be used; free some space there, or split the file",
                cause);
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            // An import may have been applied by now.
            throw diskFailed(e).asOutcomeUnknown();
        }
    }
}
