package leaderboard.api.web;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.apache.catalina.connector.InputBuffer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.net.ApplicationBufferHandler;

/**
 * Reads the rest of a refused body, so that a client which is still sending it can read the refusal. Tomcat would do that for any
 * number of clients and at any pace.
 */
final class UnreadBodyValve extends ValveBase {
    private static final long MAX_BYTES = 64 << 20;

    private final Semaphore reading = new Semaphore(64);

    UnreadBodyValve() {
        super(true);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        getNext().invoke(request, response);
        if (!request.isAsync() && !request.isFinished() && !readRest(request, response)) {
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    private boolean readRest(Request request, Response response) {
        if (!reading.tryAcquire()) {
            return false;
        }
        try {
            response.flushBuffer();
            long deadline = System.nanoTime() + PacedInput.PER_NANOS;
            // A finished reply has closed the request's stream, so this reads from the layer below it.
            ApplicationBufferHandler discarded = new InputBuffer(request.getCoyoteRequest());
            for (long bytes = 0; bytes < MAX_BYTES && System.nanoTime() - deadline < 0; ) {
                int count = request.getCoyoteRequest().doRead(discarded);
                if (count < 0) {
                    return true;
                }
                bytes += count;
                deadline += count * PacedInput.PER_NANOS / PacedInput.MIN_BYTES;
            }
            return false;
        } catch (IOException slowOrGone) {
            return false;
        } finally {
            reading.release();
        }
    }
}
