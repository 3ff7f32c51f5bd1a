package leaderboard.core.board;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Calendar;
import leaderboard.core.period.Period;
import leaderboard.core.period.PeriodState;
import leaderboard.core.period.RollingWindows;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** One version of a board. Two are equal when they are the same version of the same incarnation. */
public final class Board {
    private final String name;
    private final long incarnation;
    private final String token;
    private final long version;
    private final Definition definition;
    private final Condition condition;
    private final Placement placement;
    private final Calendar calendar;

    /**
     * What the service records about a board beside its settings.
     *
     * @param pausedUntil 0, or the time up to which submissions wait, while the service checks that something is empty or switches to a rebuilt copy
     * @param lostBefore live periods that start before this time may lack scores that Redis lost
     * @param placement null for a board that is still as it was created
     */
    public record Condition(
            long pausedUntil,
            long lostBefore,
            PastRewards pastRewards,
            @Nullable Placement placement) {
        /** The pause of a board that has joined a game, and does not have its bans yet. */
        public static final long UNTIL_GAME_BANS = Times.FOREVER - 1;

        public static final Condition NORMAL = new Condition(0, -Times.FOREVER, PastRewards.NONE, null);

        /** True also when the pause has run out, for as long as the change that began it is unfinished. */
        public boolean paused() {
            return pausedUntil != 0;
        }

        public boolean holdsSubmissionsAt(long time) {
            return time < pausedUntil;
        }

        public boolean holdsEveryChange() {
            return pausedUntil == Times.FOREVER;
        }

        public boolean awaitsGameBans() {
            return pausedUntil == UNTIL_GAME_BANS;
        }
    }

    /** @param incarnation random, so that a new board shares no key or row with an earlier one of its name */
    public Board(String name, long incarnation, long version, Definition definition, Condition condition) {
        this.name = name;
        this.incarnation = incarnation;
        this.token = Long.toString(incarnation, Character.MAX_RADIX);
        this.version = version;
        this.definition = definition;
        this.condition = condition;
        this.placement = Objects.requireNonNullElse(
                condition.placement,
                new Placement(0, Objects.requireNonNullElse(definition.storage().shards(), 1)));
        Definition.Fixed fixed = definition.fixed();
        this.calendar = new Calendar(
                fixed.timeZone(),
                fixed.dayStartsAt(),
                fixed.weekStartsOn(),
                definition.of(Cadence.SEASON).seasons(),
                definition.windows());
    }

    public String name() {
        return name;
    }

    public long incarnation() {
        return incarnation;
    }

    /** The incarnation as it stands in keys. */
    public String token() {
        return token;
    }

    /** Rises with every change to the definition or the condition. */
    public long version() {
        return version;
    }

    public Definition definition() {
        return definition;
    }

    public Condition condition() {
        return condition;
    }

    public Calendar calendar() {
        return calendar;
    }

    public RollingWindows windows() {
        return calendar.windows();
    }

    /** The periods that hold this time. */
    public List<Period> periodsAt(long time) {
        return calendar.allAt(definition.cadences().keySet(), time);
    }

    public Layout layout() {
        return definition.fixed().layout();
    }

    /** As scripts take it. */
    public String tieBreakLabel() {
        return Labels.of(definition.fixed().tieBreak());
    }

    public Placement placement() {
        return placement;
    }

    /** The number in use, which follows the definition's only once the board has been rebuilt. */
    public int shards() {
        return placement.shards();
    }

    /** This version with its data in another place, for building or deleting a copy that is not in use. It is never paused. */
    public Board at(Placement other) {
        return new Board(
                name,
                incarnation,
                version,
                definition,
                new Condition(0, condition.lostBefore, condition.pastRewards, other));
    }

    /** False for a wish that is out of date. Left to itself, a board never gets fewer shards. */
    public boolean shouldMoveTo(int count) {
        Integer stated = definition.storage().shards();
        return stated == null ? count > shards() : count == stated && count != shards();
    }

    public PastRewards pastRewards() {
        return condition.pastRewards;
    }

    /** The rewards that a period which is not yet sealed would be sealed with. */
    public Rewards rewards(Period period) {
        return pastRewards()
                .of(period)
                .map(PastRewards.Change::before)
                .orElse(definition.of(period.cadence()).rewards());
    }

    /** As the definition has it now. A sealed period keeps its own. */
    public @Nullable League league(Period period) {
        return definition.of(period.cadence()).league();
    }

    /** The next version, with nothing else changed. */
    public Board next() {
        return next(definition, condition);
    }

    /** The next version, which is not paused. */
    public Board withDefinition(Definition changed, PastRewards past) {
        return next(changed, new Condition(0, condition.lostBefore, past, placement));
    }

    /** This version, as it is first stored for a board that has joined a game. */
    public Board awaitingGameBans() {
        return new Board(
                name,
                incarnation,
                version,
                definition,
                new Condition(Condition.UNTIL_GAME_BANS, condition.lostBefore, condition.pastRewards, placement));
    }

    public Board resumed() {
        return pausedUntil(0);
    }

    /** A pause for ever holds up all changes to the data, and not only submissions. */
    public Board pausedUntil(long time) {
        return next(definition, new Condition(time, condition.lostBefore, condition.pastRewards, placement));
    }

    /** The next version, which is not paused, after a loss of scores that were sent up to this time. */
    public Board withLossUpTo(long time) {
        // A score may be dated up to a minute ahead.
        return next(definition, new Condition(0, time + Times.MINUTE, condition.pastRewards, placement));
    }

    private Board next(Definition changed, Condition state) {
        return new Board(name, incarnation, version + 1, changed, state);
    }

    /** The period that a caller names: in full, as a bare cadence for the current one, or with {@code :previous}. */
    public Period period(String reference, long now) {
        Cadence cadence = Cadence.ofPeriod(reference)
                .filter(definition.cadences()::containsKey)
                .orElseThrow(() -> Problem.Code.PERIOD_NOT_FOUND.because("Board '" + name + "' has no period "
                        + Problem.quote(reference) + "; its cadences are " + cadenceLabels()));
        Period period;
        if (reference.indexOf(':') < 0) {
            period = calendar.at(cadence, now);
        } else if (reference.equals(cadence.label() + ":previous")) {
            period = calendar.before(cadence, now);
        } else {
            period = calendar.named(cadence, reference);
        }
        if (period == null) {
            throw Problem.Code.PERIOD_NOT_FOUND.because(
                    "Board '" + name + "' has no period that " + Problem.quote(reference) + " names now");
        }
        return period;
    }

    /** The period with a full name that a store holds; null for a season or a window that has since been removed, and for a window's step. */
    public @Nullable Period storedPeriod(String fullName) {
        return calendar.named(Cadence.ofPeriod(fullName).orElseThrow(), fullName);
    }

    /** The same for several names, leaving out those that give null. */
    public List<Period> storedPeriods(Collection<String> fullNames) {
        return fullNames.stream()
                .map(this::storedPeriod)
                .filter(Objects::nonNull)
                .toList();
    }

    public List<String> cadenceLabels() {
        return definition.cadences().keySet().stream().map(Cadence::label).toList();
    }

    /** When the period is to be sealed. */
    public long due(Period period) {
        return period.end()
                + Times.micros(definition.lateWindow())
                + Times.micros(definition.of(period.cadence()).reviewWindow());
    }

    /** The state that the clock alone gives the period; closing it by hand can make it later. */
    public PeriodState state(Period period, long now) {
        if (now < period.end()) {
            return PeriodState.OPEN;
        }
        if (now < period.end() + Times.micros(definition.lateWindow())) {
            return PeriodState.CLOSING;
        }
        return now < due(period) ? PeriodState.REVIEW : PeriodState.SEALED;
    }

    /** Whether the clock lets the period take a score with this time. */
    public boolean takes(Period period, long time, long now) {
        return period.isRolling()
                ? time >= windows().start(period, now)
                : state(period, now).takesScores();
    }

    /** When the snapshot that follows one taken at this time is due. They are counted from the start of the board's day. */
    public long nextSnapshot(long time) {
        long every = Times.micros(definition.storage().snapshotEvery());
        Period today = Objects.requireNonNull(calendar.at(Cadence.DAILY, time));
        long days = definition.storage().snapshotEvery().toDays();
        return days > 0
                ? calendar.startOf(calendar.firstDay(today).plusDays(days))
                : Math.min(today.end(), time + every - (time - today.start()) % every);
    }

    public boolean mayHaveLost(Period period) {
        return period.start() < condition.lostBefore();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && board.incarnation == incarnation && board.version == version;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(incarnation + version);
    }

    @Override
    public String toString() {
        return name;
    }
}
