package leaderboard.e2e.fault;

import static leaderboard.e2e.fault.Instances.eventually;

import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import leaderboard.testkit.Reply;
import tools.jackson.databind.JsonNode;

/** A light, steady stream of single and batched submissions to one board, each entered in a {@link Ledger}. */
public final class Load implements AutoCloseable {
    private static final int BATCH = 5;
    private static final Duration PAUSE = Duration.ofMillis(15);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMillis(100);

    private final List<Board> instances;
    private final Ledger ledger;
    private final List<CompletableFuture<?>> writers = new ArrayList<>();
    private final AtomicInteger acknowledgedInARow = new AtomicInteger();
    private final Set<String> failures = ConcurrentHashMap.newKeySet();
    private volatile boolean running;

    private Load(List<Board> instances) {
        this.instances = instances;
        this.ledger = new Ledger(instances.getFirst());
    }

    /** Writes through each of these instances, and returns once scores are being acknowledged. */
    public static Load on(Board... instances) {
        var load = new Load(List.of(instances));
        load.start();
        return load;
    }

    /** Waits until a score for every player in turn has been acknowledged, with no failure in between. */
    public void awaitSteady() {
        acknowledgedInARow.set(0);
        await(() -> acknowledgedInARow.get() >= Ledger.PLAYERS);
    }

    /** Waits until a submission has failed with this problem code. */
    public void awaitFailure(String code) {
        await(() -> failures.contains(code));
    }

    /** The problem codes so far, and "dropped" or "unreachable" where there was no reply. */
    public Set<String> failures() {
        return Set.copyOf(failures);
    }

    /** Unless stopped, waits for the service to recover and stops. Then checks every period against the ledger. */
    public void verify() {
        if (running) {
            awaitSteady();
        }
        close();
        ledger.verify();
    }

    @Override
    public void close() {
        running = false;
        writers.forEach(CompletableFuture::join);
        writers.clear();
    }

    private void start() {
        running = true;
        for (Board board : instances) {
            for (int size : List.of(1, 1, BATCH)) {
                writers.add(CompletableFuture.runAsync(() -> write(board, size), Thread::startVirtualThread));
            }
        }
        awaitSteady();
    }

    private void await(BooleanSupplier condition) {
        eventually().alias("the load, which has met " + failures).until(() -> {
            writers.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
            return condition.getAsBoolean();
        });
    }

    private void write(Board board, int size) {
        while (running) {
            List<Ledger.Line> lines = Stream.generate(ledger::next).limit(size).toList();
            send(board, lines);
            boolean acknowledged = lines.stream().allMatch(Ledger.Line::isAcknowledged);
            acknowledgedInARow.updateAndGet(count -> acknowledged ? count + size : 0);
            LockSupport.parkNanos((acknowledged ? PAUSE.multipliedBy(size) : PAUSE_AFTER_FAILURE).toNanos());
        }
    }

    private void send(Board board, List<Ledger.Line> lines) {
        Reply reply;
        try {
            reply = lines.size() == 1
                    ? board.submit(lines.getFirst().submission())
                    : board.submitAll(
                            lines.stream().map(Ledger.Line::submission).toList());
        } catch (UncheckedIOException e) {
            boolean unreachable = e.getCause() instanceof ConnectException;
            failures.add(unreachable ? "unreachable" : "dropped");
            if (unreachable) {
                lines.forEach(Ledger.Line::neverSent);
            }
            return;
        }
        JsonNode body = reply.json();
        for (int i = 0; i < lines.size(); i++) {
            JsonNode item = body.has("results") ? body.path("results").get(i) : body;
            JsonNode result = item.has("error") ? item.path("error") : item;
            lines.get(i).answered(result.path("status").asInt(reply.status()), result);
            if (result.has("code")) {
                failures.add(result.path("code").asString());
            }
        }
    }
}
