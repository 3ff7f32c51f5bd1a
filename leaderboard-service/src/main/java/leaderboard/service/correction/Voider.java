package leaderboard.service.correction;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import leaderboard.archive.journal.Instances;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.PlayerChanges;
import leaderboard.archive.journal.VoidRuns;
import leaderboard.core.board.Board;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.journal.JournalPosition;
import leaderboard.core.journal.PlayerChange;
import leaderboard.core.journal.VoidFilter;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.DiskSort;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;
import leaderboard.service.board.Boards;
import leaderboard.service.board.StoreFailures;
import leaderboard.service.journal.BoardLeases;
import leaderboard.service.journal.JournalCopier;
import leaderboard.service.ranking.PeriodReader;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Undoes submissions: finds them in the journal, and then works their players' entries out again, a few players at a time. */
@Component
public final class Voider {
    private static final int PLAYERS_PER_STEP = 100;

    /** A record's stamp is by Redis's clock, and may be a little before the instance's time of arrival. */
    private static final long STAMP_MARGIN = 10 * Times.MINUTE;

    private final Counter voided;
    private final Boards boards;
    private final BoardLeases leases;
    private final JournalCopier copier;
    private final PlayerChanges journal;
    private final VoidRuns runs;
    private final VoidStep step;
    private final PeriodReader periods;
    private final Instances instances;
    private final JobFailureBackoff backoff;
    private final Clock clock;

    Voider(
            Boards boards,
            BoardLeases leases,
            JournalCopier copier,
            PlayerChanges journal,
            VoidRuns runs,
            VoidStep step,
            PeriodReader periods,
            Instances instances,
            JobFailureBackoff backoff,
            Clock clock,
            MeterRegistry meters) {
        this.boards = boards;
        this.leases = leases;
        this.copier = copier;
        this.journal = journal;
        this.runs = runs;
        this.step = step;
        this.periods = periods;
        this.instances = instances;
        this.backoff = backoff;
        this.clock = clock;
        voided = meters.counter("leaderboard.submissions.voided");
    }

    /** The submissions that were not voided before, their players, and the periods that it takes an amendment to change.
     *
     * @param skippedPlayers set if some were left as they were, because the journal lacks part of their history or it is too long
     */
    public record Result(
            long voided,
            long players,
            List<String> sealedPeriods,
            @Nullable Long skippedPlayers) {}

    /** A void as it is stored. Later submissions are left alone, even if it is finished after a crash. */
    record Order(JsonNode filter, JournalPosition upTo) {}

    public Result run(String name, JsonNode filter, boolean dryRun) {
        var _ = VoidFilter.parse(Field.root(filter));
        return leases.await(name, lease -> {
            finishEarlier(lease);
            Order order = new Order(filter, copier.copyUpToNow(boards.handle(lease.board())));
            try (Matches matches = new Matches(lease, order)) {
                matches.requireKept();
                if (dryRun || matches.count == 0) {
                    matches.inSteps((_, _) -> {});
                    return matches.result(matches.count);
                }
                try {
                    lease.commit(() -> runs.begin(lease.board(), Json.MAPPER.writeValueAsString(order), matches.count));
                    return matches.result(matches.undo());
                } catch (RuntimeException failure) {
                    throw StoreFailures.asOutcomeUnknown(failure);
                }
            }
        });
    }

    public void finishAbandoned() {
        for (String name : runs.abandoned()) {
            backoff.attempt("void", name, () -> {
                var _ = leases.ifFree(boards.current(name), this::finishEarlier);
            });
        }
    }

    /** Finishes a void that a crash has cut short, and returns whether there was one. */
    boolean finishEarlier(Lease lease) {
        Optional<String> order = runs.unfinished(lease.board());
        order.ifPresent(json -> {
            try (Matches matches = new Matches(lease, Json.MAPPER.readValue(json, Order.class))) {
                matches.undo();
            }
        });
        return order.isPresent();
    }

    /** The submissions of one void, whose players wait on disk in the order of their shards. */
    private final class Matches implements AutoCloseable {
        private final Lease lease;
        private final Board board;
        private final VoidFilter filter;
        private final Predicate<PlayerChange> voids;
        private final DiskSort byPlayer = new DiskSort();
        private final Set<String> periodNames = new TreeSet<>();
        private long found;
        private long count;
        private long players;
        private long skipped;
        private long oldest = Times.FOREVER;

        Matches(Lease lease, Order order) {
            this.lease = lease;
            board = boards.current(lease.board().name());
            filter = VoidFilter.parse(Field.root(order.filter));
            voids = change -> !change.voided() && filter.matches(change) && order.upTo.includes(change.ref());
            long stampFrom = filter.receivedFrom() - Math.max(0, Times.now(clock) - instances.now()) - STAMP_MARGIN;
            journal.find(board, filter, stampFrom / 1000, this::add);
        }

        private void add(PlayerChange change) {
            lease.check();
            found++;
            if (voids.test(change)) {
                count++;
                oldest = Math.min(oldest, Objects.requireNonNull(change.sent()).receivedAt());
                periodNames.addAll(change.periods());
                byPlayer.add(Bytes.ofNumber(change.player().routingHash(), 4)
                        + Bytes.sized(change.player().bytes(), 1)
                        + Bytes.ofNumber(change.day(), 4)
                        + Bytes.ofNumber(change.ref().generation(), 4)
                        + Bytes.ofNumber(change.ref().number(), 8));
            }
        }

        void requireKept() {
            Duration keep = board.definition().storage().keepSubmissions();
            long keptSince = Times.now(clock) - Times.micros(keep);
            int named = Math.max(Math.max(filter.ids().size(), filter.refs().size()), filter.importTag() == 0 ? 0 : 1);
            boolean mayReachFurther = filter.isTimed() ? filter.receivedFrom() < keptSince : found < named;
            if (oldest < keptSince || (mayReachFurther && journal.hasLostOldest(board))) {
                throw Problem.Code.BOARD_CONFLICT.because(
                        "Some of these submissions are past the board's keepSubmissions, " + Times.format(keep)
                                + ", or are not in its journal, so none was voided. Only those received from "
                                + Times.format(keptSince) + " on can be");
            }
        }

        /** Returns how many submissions the void has undone, before any crash too. */
        long undo() {
            inSteps(this::undo);
            long undone = runs.progress(board).map(VoidRuns.Progress::voided).orElse(count);
            lease.commit(() -> runs.end(board));
            voided.increment((double) undone);
            return undone;
        }

        private void undo(List<PlayerId> some, PlayerChanges.Start from) {
            lease.check();
            if (step.run(lease, some, from, voids)) {
                return;
            }
            if (some.size() == 1) {
                skipped++;
            } else {
                Chunks.of(some, Math.ceilDiv(some.size(), 2)).forEach(half -> undo(half, from));
            }
        }

        /** Hands over players of one shard at a time, and their earliest match. */
        void inSteps(BiConsumer<List<PlayerId>, PlayerChanges.Start> action) {
            Map<PlayerId, PlayerChanges.Start> some = new LinkedHashMap<>();
            Runnable handOver = () -> {
                some.values().stream()
                        .reduce(PlayerChanges.Start::earlier)
                        .ifPresent(from -> action.accept(List.copyOf(some.keySet()), from));
                players += some.size();
                some.clear();
            };
            int lastShard = -1;
            for (Iterator<String> sorted = byPlayer.sorted(); sorted.hasNext(); ) {
                Unpacker in = new Unpacker(sorted.next());
                int shard = board.placement().shardOf(in.number(4));
                PlayerId player = new PlayerId(in.sized(1));
                if (shard != lastShard || (some.size() == PLAYERS_PER_STEP && !some.containsKey(player))) {
                    handOver.run();
                }
                lastShard = shard;
                some.merge(
                        player,
                        new PlayerChanges.Start((int) in.number(4), (int) in.number(4), in.number(8)),
                        PlayerChanges.Start::earlier);
            }
            handOver.run();
        }

        Result result(long undone) {
            return new Result(
                    undone,
                    players - skipped,
                    boards.handle(board)
                            .call(live -> live.board().storedPeriods(periodNames).stream()
                                    .filter(period ->
                                            periods.state(live, period).isFinal())
                                    .map(Period::name)
                                    .toList()),
                    skipped == 0 ? null : skipped);
        }

        @Override
        public void close() {
            byPlayer.close();
        }
    }
}
