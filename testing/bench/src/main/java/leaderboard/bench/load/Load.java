package leaderboard.bench.load;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An endless supply of requests for one server.
 *
 * @param expected text that a good reply holds; a sample is checked, so that an empty page is never timed
 * @param background what the server also gets while this load is measured
 * @param batches whether the requests are batches, whose 200 says nothing of their items
 */
public record Load(
        Target target,
        Supplier<Request> requests,
        String expected,
        @Nullable PacedClient background,
        boolean batches) {
    public Load(Target target, Supplier<Request> requests, String expected) {
        this(target, requests, expected, null, false);
    }

    /** Equal shares of loads on the same server, in random order. */
    public static Load mix(List<Load> loads) {
        return new Load(
                loads.getFirst().target(),
                () -> loads.get(ThreadLocalRandom.current().nextInt(loads.size()))
                        .requests()
                        .get(),
                "");
    }

    public Load beside(PacedClient other) {
        return new Load(target, requests, expected, other, batches);
    }

    public Load ofBatches() {
        return new Load(target, requests, expected, background, true);
    }

    byte[] next() {
        return requests.get().bytes(target);
    }
}
