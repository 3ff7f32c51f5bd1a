package leaderboard.shard.redis;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.util.AttributeKey;
import java.nio.channels.ClosedChannelException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import leaderboard.core.concurrent.Futures;
import leaderboard.core.journal.JournalEntry;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;
import org.redisson.client.RedisConnection;
import org.redisson.client.RedisNoScriptException;
import org.redisson.client.codec.Codec;
import org.redisson.client.codec.StringCodec;
import org.redisson.client.protocol.CommandData;
import org.redisson.client.protocol.CommandsData;
import org.redisson.client.protocol.RedisCommand;
import org.redisson.client.protocol.decoder.ObjectListReplayDecoder;
import org.redisson.connection.MasterSlaveEntry;

/**
 * Calls sent together to one master, on one connection borrowed from Redisson's pool.
 *
 * <p>Redisson's own batches send a script again when its reply is late, which would count a score twice, and cannot
 * tell which of their commands ran. Here nothing is sent twice unless Redis answered that it did not run it.
 */
final class Pipeline {
    private static final Codec CODEC = new StringCodec(StandardCharsets.ISO_8859_1);
    private static final RedisCommand<?> EVALSHA = command("EVALSHA");
    private static final RedisCommand<?> EVAL = command("EVAL");
    private static final RedisCommand<?> INFO = command("INFO");
    private static final RedisCommand<?> ASKING = command("ASKING");
    private static final RedisCommand<?> WAIT = command("WAIT");

    private static final AttributeKey<String> SERVER_ID = AttributeKey.valueOf(Pipeline.class, "server");

    private final MasterSlaveEntry master;
    private final RedisConnection connection;
    /** Redisson gives a connection a new channel when it reconnects, and there {@code WAIT} would confirm anything. */
    private final Channel channel;

    private final long timeoutMillis;
    private final Replicas replicas;
    private final List<CommandData<?, ?>> queued = new ArrayList<>();
    private CompletableFuture<Void> answered = new CompletableFuture<>();
    private boolean broken;

    private List<Call> calls = List.of();
    private final List<CompletableFuture<Object>> results = new ArrayList<>();
    private @Nullable CompletableFuture<Object> replication;

    private Pipeline(MasterSlaveEntry master, RedisConnection connection, long timeoutMillis, Replicas replicas) {
        this.replicas = replicas;
        this.master = master;
        this.connection = connection;
        this.channel = connection.getChannel();
        this.timeoutMillis = timeoutMillis;
    }

    /** Borrows a connection, which {@link #release} returns. */
    static Pipeline open(@Nullable MasterSlaveEntry master, Duration timeout, Replicas replicas) {
        if (master == null) {
            throw Failures.notSent(new IllegalStateException("No master serves the slot"));
        }
        CompletableFuture<RedisConnection> borrowed = master.connectionWriteOp(EVALSHA);
        RedisConnection connection;
        try {
            connection = borrowed.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw Failures.notSent(e);
        } catch (TimeoutException | InterruptedException e) {
            var _ = borrowed.thenAccept(master::releaseWrite);
            throw e instanceof InterruptedException stop
                    ? Futures.interrupted(stop)
                    : Failures.notSent(e).toProblem();
        }
        if (!connection.isActive()) {
            master.releaseWrite(connection);
            throw Failures.notSent(new IllegalStateException("The connection is closed"));
        }
        return new Pipeline(master, connection, timeout.toMillis(), replicas);
    }

    void send(List<Call> batch) {
        calls = batch;
        boolean writes = false;
        for (Call call : batch) {
            results.add(queue(call, false));
            writes |= call.writes();
        }
        replication = writes ? queue(INFO, "replication") : null;
        flush();
    }

    /** One reply for each call that was sent. A write's is a success only once a connected replica has it too. */
    List<Reply> receive(JournalHandover journal) {
        await();
        Set<@Nullable Script> loaded = new HashSet<>();
        for (int i = 0; i < calls.size() && !broken; i++) {
            if (failure(results.get(i)) instanceof RedisNoScriptException) {
                results.set(i, queue(calls.get(i), loaded.add(calls.get(i).script())));
            }
        }
        if (!loaded.isEmpty()) {
            flush();
            await();
        }
        Throwable unreplicated = replication == null ? null : awaitReplica(replication);
        List<Reply> replies = new ArrayList<>(calls.size());
        List<JournalEntry> entries = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            Reply reply = reply(call, results.get(i));
            if (call.isJournaled()) {
                reply.journalEntries(Objects.requireNonNull(call.script()).joins())
                        .forEach(entries::add);
            }
            replies.add(
                    unreplicated != null && call.writes() && reply.failure() == null
                            ? new Reply(Failures.unknown("No replica of Redis confirmed the change", unreplicated))
                            : reply);
        }
        if (unreplicated == null) {
            journal.confirmed(knownId(), entries);
        } else {
            journal.unconfirmed(knownId(), entries);
        }
        return replies;
    }

    /** Runs one plain command, and waits for no replica. A reply that is not a list comes back as a list of one. */
    Reply ask(String name, Object... parameters) {
        CompletableFuture<Object> result = queue(command(name), parameters);
        flush();
        await();
        Throwable failure = failure(result);
        if (failure != null) {
            throw Problem.Code.UNAVAILABLE.because("Redis did not answer " + name, failure);
        }
        Object value = result.join();
        return new Reply(value instanceof List<?> list ? list : Collections.singletonList(value));
    }

    /**
     * The {@linkplain ServerInfo#serverId id} of the master, which is asked once for each connection. A connection to a replica is
     * refused and replaced, since the same address may lead to the new master by now.
     */
    String serverId() {
        String id = channel.attr(SERVER_ID).get();
        if (id == null) {
            ServerInfo info;
            try {
                info = new ServerInfo(ask("INFO", "server", "replication").bytes(0));
            } catch (Problem unanswered) {
                throw Failures.notSent(unanswered);
            }
            id = info.serverId();
            replicas.note(id, info);
            channel.attr(SERVER_ID).set(id);
        }
        if (replicas.isDemoted(id)) {
            broken = true;
            throw Failures.notSent(new IllegalStateException("The server is not a master"));
        }
        return id;
    }

    /** Asks whether the server is still the master, and is refused if not. */
    String checkRole() {
        replicas.note(serverId(), new ServerInfo(ask("INFO", "replication").bytes(0)));
        return serverId();
    }

    private String knownId() {
        return Objects.requireNonNull(channel.attr(SERVER_ID).get());
    }

    void release() {
        if (broken) {
            // The connection is replaced, or a late reply would be taken for that of the next call.
            var _ = connection.forceFastReconnectAsync();
        }
        master.releaseWrite(connection);
    }

    private static Reply reply(Call call, CompletableFuture<Object> result) {
        Throwable failure = failure(result);
        if (failure != null) {
            return new Reply(Failures.afterSending(call, failure));
        }
        return Reply.ofScript(call.script() == null ? Collections.singletonList(result.join()) : result.join());
    }

    /** Returns why the writes cannot be acknowledged, or null when they can. */
    private @Nullable Throwable awaitReplica(CompletableFuture<Object> asked) {
        Throwable failure = failure(asked);
        if (failure != null) {
            return failure;
        }
        ServerInfo info = new ServerInfo((String) asked.join());
        boolean needed = replicas.note(knownId(), info);
        if (!info.isMaster()) {
            return new IllegalStateException("The server is no longer a master");
        }
        if (!needed) {
            return null;
        }
        CompletableFuture<Object> copies = queue(WAIT, 1, Math.max(1, timeoutMillis / 2));
        flush();
        await();
        failure = failure(copies);
        if (failure != null && Failures.isUnsupported(failure)) {
            // The journal is then the write's only second place.
            return null;
        }
        return failure == null && copies.join().equals(0L) ? new TimeoutException("WAIT ran out") : failure;
    }

    private CompletableFuture<Object> queue(Call call, boolean withSource) {
        if (call.isAsking()) {
            var _ = queue(ASKING);
        }
        return queue(
                call.script() == null ? command(call.command()) : withSource ? EVAL : EVALSHA,
                call.parameters(withSource));
    }

    private CompletableFuture<Object> queue(RedisCommand<?> command, Object... parameters) {
        CompletableFuture<Object> result = new CompletableFuture<>();
        queued.add(new CommandData<>(result, CODEC, command, parameters));
        return result;
    }

    private void flush() {
        CommandsData commands = new CommandsData(new CompletableFuture<>(), List.copyOf(queued), false, false);
        queued.clear();
        answered = commands.getPromise();
        try {
            channel.eventLoop().execute(() -> write(commands));
        } catch (RejectedExecutionException stopping) {
            answered.completeExceptionally(stopping);
        }
    }

    /** Runs on the channel's thread. The time-out is kept there too, since a timed wait would wake the caller's thread twice. */
    private void write(CommandsData commands) {
        CompletableFuture<Void> done = commands.getPromise();
        // The listener also runs when the timer is cancelled, as it is when the channel's thread stops.
        var timer = channel.eventLoop()
                .schedule(() -> {}, timeoutMillis, TimeUnit.MILLISECONDS)
                .addListener(_ -> giveUp(done, TimeoutException::new));
        // Redisson does not fail the commands of a connection that closes; they would wait out the time-out.
        ChannelFutureListener onClose = _ -> giveUp(done, ClosedChannelException::new);
        var _ = channel.closeFuture().addListener(onClose);
        var _ = done.whenComplete((_, _) -> {
            timer.cancel(false);
            var _ = channel.closeFuture().removeListener(onClose);
        });
        var _ = channel.writeAndFlush(commands).addListener(sent -> {
            if (!sent.isSuccess()) {
                done.completeExceptionally(sent.cause());
            }
        });
    }

    private static void giveUp(CompletableFuture<Void> done, Supplier<Exception> reason) {
        if (!done.isDone()) {
            done.completeExceptionally(reason.get());
        }
    }

    /** Waits for the replies or for the time-out. A command that has no result by then counts as unanswered. */
    private void await() {
        try {
            answered.get();
        } catch (ExecutionException e) {
            // This may be only one command's error, which its own result carries. After a time-out or a lost
            // connection, some results are missing.
            broken |=
                    e.getCause() instanceof TimeoutException || results.stream().anyMatch(result -> !result.isDone());
        } catch (InterruptedException e) {
            broken = true;
            Thread.currentThread().interrupt();
        }
    }

    private static @Nullable Throwable failure(CompletableFuture<Object> result) {
        return switch (result.state()) {
            case SUCCESS -> null;
            case FAILED -> result.exceptionNow();
            case RUNNING, CANCELLED -> new TimeoutException("No reply from Redis");
        };
    }

    private static RedisCommand<?> command(String name) {
        return new RedisCommand<>(name, new ObjectListReplayDecoder<>());
    }
}
