package leaderboard.api.web;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import leaderboard.core.concurrent.Futures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.stereotype.Component;

/** Counts the streams of this instance, and ends them when it stops, since the server would otherwise wait for them. */
@Component
public final class OpenStreams implements ApplicationListener<ContextClosedEvent> {
    private static final Logger LOG = LoggerFactory.getLogger(OpenStreams.class);

    private final AtomicInteger open = new AtomicInteger();
    private volatile boolean stopping;

    OpenStreams(MeterRegistry meters) {
        Gauge.builder("leaderboard.streams", open::get)
                .description("Streams that are open")
                .register(meters);
    }

    public interface Sender {
        void run(EventStream events) throws IOException;
    }

    /** Returns when the sender has finished or failed, or the client has gone. */
    public void serve(Exchange http, Sender sender) {
        open.incrementAndGet();
        try {
            EventStream events = new EventStream(http.response());
            try {
                sender.run(events);
            } catch (RuntimeException failure) {
                events.fail(failure);
            }
        } catch (IOException e) {
            LOG.debug("A stream's client has left or is too slow", e);
        } finally {
            open.decrementAndGet();
        }
    }

    /** For a second at most. Returns false if the stream is then to end. */
    public boolean sleep(Duration time) {
        Futures.sleep(time);
        return !stopping;
    }

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        stopping = true;
    }
}
