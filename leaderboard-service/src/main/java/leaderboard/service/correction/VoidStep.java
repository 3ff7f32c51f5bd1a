package leaderboard.service.correction;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import leaderboard.archive.copy.Amendments;
import leaderboard.archive.journal.Lease;
import leaderboard.archive.journal.PlayerChanges;
import leaderboard.archive.journal.VoidRuns;
import leaderboard.core.board.Board;
import leaderboard.core.concurrent.Steps;
import leaderboard.core.journal.EntryState;
import leaderboard.core.journal.PlayerChange;
import leaderboard.core.journal.Ref;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.period.WindowStep;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Times;
import leaderboard.service.board.BoardHandle;
import leaderboard.service.board.Boards;
import leaderboard.service.journal.JournalCopier;
import leaderboard.service.ranking.PeriodReader;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.write.Corrections;
import org.springframework.stereotype.Component;

/**
 * Voids the matching submissions of some players of one shard. Their submissions wait while their entries are worked out again from
 * the journal. Redis changes first and the journal's marks last, so after a crash the step gives the same result again.
 */
@Component
final class VoidStep {
    /** A record with metadata for several periods takes some kilobytes. */
    private static final int MAX_RECORDS = Math.clamp(Runtime.getRuntime().maxMemory() / (20 << 10), 5_000, 50_000);

    /** The second try is for a player with a long history, who scored again before the first had finished. */
    private static final List<Duration> WAITS =
            List.of(Duration.ofSeconds(1), Duration.ofSeconds(5), Duration.ofSeconds(5));

    private final Boards boards;
    private final JournalCopier copier;
    private final PlayerChanges journal;
    private final VoidRuns runs;
    private final PeriodReader periods;
    private final Amendments archive;
    private final Clock clock;

    VoidStep(
            Boards boards,
            JournalCopier copier,
            PlayerChanges journal,
            VoidRuns runs,
            PeriodReader periods,
            Amendments archive,
            Clock clock) {
        this.clock = clock;
        this.archive = archive;
        this.boards = boards;
        this.copier = copier;
        this.journal = journal;
        this.runs = runs;
        this.periods = periods;
    }

    /**
     * Returns false, having voided nothing for them, if the players have too many records or the journal does not explain their entries.
     *
     * @param from their earliest match
     */
    boolean run(Lease lease, List<PlayerId> players, PlayerChanges.Start from, Predicate<PlayerChange> voids) {
        BoardHandle board = boards.handle(lease.board());
        for (Duration wait : WAITS) {
            Outcome outcome = board.call(live -> {
                Corrections redis = live.corrections(
                        live.board().placement().shardOf(players.getFirst().routingHash()));
                String token = redis.makeWait(players, wait);
                Attempt attempt = new Attempt(live.board(), redis, voids);
                Outcome applied;
                try {
                    copier.copyUpToNow(live.board(), players.getFirst());
                    applied = journal.since(live.board(), players, from, MAX_RECORDS)
                            .map(history -> attempt.apply(live, history, token))
                            .orElse(Outcome.IMPOSSIBLE);
                } finally {
                    redis.endWait();
                }
                if (applied == Outcome.DONE) {
                    lease.commit(attempt::record);
                }
                return applied;
            });
            if (outcome != Outcome.CHANGED_MEANWHILE) {
                return outcome == Outcome.DONE;
            }
        }
        return false;
    }

    private enum Outcome {
        DONE,
        CHANGED_MEANWHILE,
        IMPOSSIBLE
    }

    private final class Attempt {
        private final Board board;
        private final Corrections redis;
        private final Predicate<PlayerChange> voids;
        private final Map<Period, List<EntryReplay>> replays = new HashMap<>();
        private final Set<Period> sealed = new HashSet<>();
        private final Map<Ref, PlayerChange> reached = new HashMap<>();

        Attempt(Board board, Corrections redis, Predicate<PlayerChange> voids) {
            this.board = board;
            this.redis = redis;
            this.voids = voids;
        }

        Outcome apply(LiveBoard live, List<PlayerChange> history, String token) {
            history.stream()
                    .collect(Collectors.groupingBy(PlayerChange::player))
                    .values()
                    .forEach(this::plan);
            List<EntryReplay> all =
                    replays.values().stream().flatMap(List::stream).toList();
            if (!all.stream().allMatch(EntryReplay::isUnbroken)) {
                return Outcome.IMPOSSIBLE;
            }
            replays.forEach((period, some) -> {
                if (period.isRolling()) {
                    startSteps(period, some);
                } else {
                    start(live, period, some);
                }
            });
            Steps.repeat(() -> advance(all));
            try {
                replays.forEach((period, some) -> {
                    if (!redis.replace(
                            period,
                            token,
                            some.stream().map(EntryReplay::result).toList())) {
                        sealed.add(period);
                    }
                });
                return Outcome.DONE;
            } catch (Refusal refusal) {
                refusal.expect(Refusal.Reason.SUPERSEDED);
                return Outcome.CHANGED_MEANWHILE;
            }
        }

        /** Finds which of one player's entries have to be worked out again, and from where. */
        private void plan(List<PlayerChange> history) {
            Map<String, List<PlayerChange>> byPeriod = new HashMap<>();
            for (PlayerChange change : history) {
                for (String period : change.periods()) {
                    if (byPeriod.containsKey(period) || voids.test(change)) {
                        byPeriod.computeIfAbsent(period, _ -> new ArrayList<>()).add(change);
                        reached.put(change.ref(), change);
                    }
                }
            }
            long now = Times.now(clock);
            byPeriod.forEach((name, changes) -> {
                Period period = board.storedPeriod(WindowStep.periodOf(name));
                if (period != null && !board.windows().isPastStep(name, now)) {
                    replays.computeIfAbsent(period, _ -> new ArrayList<>())
                            .add(new EntryReplay(
                                    board.layout(), name, changes, change -> !change.voided() && !voids.test(change)));
                }
            });
        }

        private void startSteps(Period window, List<EntryReplay> some) {
            Iterator<String> metadata = redis.stepMetadata(
                            window,
                            some.stream()
                                    .map(replay -> Map.entry(
                                            replay.player(), replay.step().orElseThrow()))
                                    .toList())
                    .iterator();
            some.forEach(replay -> replay.start(metadata.next()));
        }

        private void start(LiveBoard live, Period period, List<EntryReplay> some) {
            List<PlayerId> players = some.stream().map(EntryReplay::player).toList();
            Map<PlayerId, String> metadata = periods.readIfThere(
                            live,
                            period,
                            standings -> standings.summary().state() == PeriodState.ARCHIVED
                                    ? archive.metadata(board, period, players)
                                    : standings.metadata(players))
                    .orElse(Map.of());
            some.forEach(replay -> replay.start(Bytes.ofText(metadata.getOrDefault(replay.player(), ""))));
        }

        /** Returns false when all have reached their end. */
        private boolean advance(List<EntryReplay> all) {
            Map<EntryReplay, Corrections.Replay> next = new LinkedHashMap<>();
            all.forEach(replay -> replay.next().ifPresent(run -> next.put(replay, run)));
            Iterator<List<EntryState>> states =
                    redis.replay(List.copyOf(next.values())).iterator();
            next.keySet().forEach(replay -> replay.advance(states.next()));
            return !next.isEmpty();
        }

        void record() {
            replays.forEach((period, some) -> {
                some.forEach(EntryReplay::correctRecords);
                if (sealed.contains(period)
                        && board.definition().of(period.cadence()).isKept()) {
                    runs.leaveForAmendment(
                            board,
                            period,
                            some.stream()
                                    .map(EntryReplay::result)
                                    .collect(Collectors.toMap(
                                            Corrections.Replacement::player, Corrections.Replacement::state)));
                }
            });
            journal.mark(
                    board,
                    reached.values().stream()
                            .filter(change -> change.sent() != null)
                            .map(change -> voids.test(change) ? change.asVoided() : change)
                            .toList());
            runs.count(board, reached.values().stream().filter(voids).count());
        }
    }
}
