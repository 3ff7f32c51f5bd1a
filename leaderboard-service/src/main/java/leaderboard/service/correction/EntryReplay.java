package leaderboard.service.correction;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import leaderboard.core.journal.Cell;
import leaderboard.core.journal.EntryState;
import leaderboard.core.journal.PlayerChange;
import leaderboard.core.journal.Sent;
import leaderboard.core.order.Layout;
import leaderboard.core.period.WindowStep;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.write.Corrections;

/** Works out one of a player's entries again, as if the voided submissions had never been sent. */
final class EntryReplay {
    private static final int SUBMISSIONS_PER_STEP = 200;

    private final Layout layout;
    private final String period;
    private final List<PlayerChange> changes;
    private final Predicate<PlayerChange> counts;

    /** What each of the changes so far would have met. */
    private final List<EntryState> met = new ArrayList<>();

    private EntryState state = EntryState.NONE;

    /**
     * The changes are the player's in this period, from the first that is now being voided on.
     *
     * @param counts false for a submission that is, or is being, voided
     */
    EntryReplay(Layout layout, String period, List<PlayerChange> changes, Predicate<PlayerChange> counts) {
        this.layout = layout;
        this.period = period;
        this.changes = changes;
        this.counts = counts;
    }

    PlayerId player() {
        return changes.getFirst().player();
    }

    /** Empty unless the entry is a step of a rolling window. */
    Optional<WindowStep> step() {
        return WindowStep.named(period);
    }

    /** Whether each submission met what the change before it left. If not, the journal lacks something in between. */
    boolean isUnbroken() {
        return IntStream.range(1, changes.size())
                .allMatch(i -> changes.get(i).sent() == null
                        || changes.get(i)
                                .valueBefore(period)
                                .equals(changes.get(i - 1).valueAfter(period)));
    }

    /** A record keeps the metadata that it met only if it replaced that. If none did, the entry still has it. */
    void start(String presentMetadata) {
        String metadata = changes.stream()
                .flatMap(change -> Optional.ofNullable(change.corrected().get(period))
                        .map(EntryState::metadata)
                        .or(() -> change.cell(Cell.Kind.METADATA_BEFORE, period))
                        .stream())
                .findFirst()
                .orElse(presentMetadata);
        PlayerChange first = changes.getFirst();
        state = first.corrected().getOrDefault(period, new EntryState(first.valueBefore(period), metadata));
    }

    /** Goes on to the next run of submissions, which only Redis can apply. Empty at the end. */
    Optional<Corrections.Replay> next() {
        while (met.size() < changes.size() && !isApplied(changes.get(met.size()))) {
            PlayerChange change = changes.get(met.size());
            met.add(state);
            boolean zero = !state.value().isEmpty()
                    && layout.entry(player(), state.value()).isZero();
            if (change.cell(Cell.Kind.REMOVED, period).isPresent()
                    || (zero && change.cell(Cell.Kind.DROPPED_AS_ZERO, period).isPresent())) {
                state = EntryState.NONE;
            }
        }
        List<Sent> run = changes.subList(met.size(), changes.size()).stream()
                .takeWhile(this::isApplied)
                .limit(SUBMISSIONS_PER_STEP)
                .map(change -> Objects.requireNonNull(change.sent()))
                .toList();
        return run.isEmpty() ? Optional.empty() : Optional.of(new Corrections.Replay(player(), state, run));
    }

    /** Takes the state after each submission of the last run. */
    void advance(List<EntryState> states) {
        for (EntryState after : states) {
            met.add(state);
            state = after;
        }
    }

    Corrections.Replacement result() {
        return new Corrections.Replacement(player(), period, changes.getLast().valueAfter(period), state);
    }

    /** Notes in each submission what it would have met, so that a later void can start from any of them. */
    void correctRecords() {
        IntStream.range(0, changes.size())
                .filter(i -> changes.get(i).sent() != null)
                .forEach(i -> changes.get(i).corrected().put(period, met.get(i)));
    }

    private boolean isApplied(PlayerChange change) {
        return change.sent() != null && counts.test(change);
    }
}
