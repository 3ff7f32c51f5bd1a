package leaderboard.api.web;

import jakarta.servlet.ServletInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.util.concurrent.TimeUnit;

/** A request's body, which ends with a time-out if it trickles. The server's own time-out ends only one that stalls. */
final class PacedInput extends InputStream {
    static final int MIN_BYTES = 16 << 10;
    static final long PER_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final ServletInputStream body;
    private long bytes;
    private long waited;

    PacedInput(ServletInputStream body) {
        this.body = body;
    }

    @Override
    public int available() throws IOException {
        return body.available();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (waited > PER_NANOS && !body.isFinished() && available() == 0) {
            throw new SocketTimeoutException();
        }
        long start = System.nanoTime();
        int count = body.read(buffer, offset, length);
        waited += System.nanoTime() - start;
        bytes += count;
        if (bytes >= MIN_BYTES) {
            bytes = 0;
            waited = 0;
        }
        return count;
    }
}
