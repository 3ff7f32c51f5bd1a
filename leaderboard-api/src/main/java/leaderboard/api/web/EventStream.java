package leaderboard.api.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import leaderboard.core.value.Bytes;

/** A reply of server-sent events. A write to a client that has left, or has not read for some seconds, throws. */
public final class EventStream {
    /** A comment this often keeps proxies from ending the stream, and shows when the client has left. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private final OutputStream out;
    private long lastWrite = System.nanoTime();

    EventStream(HttpServletResponse response) throws IOException {
        response.setContentType("text/event-stream");
        response.setHeader("Cache-Control", "no-store");
        // Without this, nginx holds events back until its buffer is full.
        response.setHeader("X-Accel-Buffering", "no");
        out = response.getOutputStream();
    }

    /** The JSON must be on one line. */
    public void send(String event, byte[] json) throws IOException {
        out.write(Bytes.toArray("event: " + event + "\ndata: "));
        out.write(json);
        end("\n\n");
    }

    /** Tells the client why the stream is about to end. */
    public void fail(RuntimeException failure) throws IOException {
        send("problem", Problems.body(Problems.of(failure)));
    }

    public void keepAlive() throws IOException {
        if (System.nanoTime() - lastWrite > HEARTBEAT.toNanos()) {
            end(":\n\n");
        }
    }

    private void end(String text) throws IOException {
        out.write(Bytes.toArray(text));
        out.flush();
        lastWrite = System.nanoTime();
    }
}
