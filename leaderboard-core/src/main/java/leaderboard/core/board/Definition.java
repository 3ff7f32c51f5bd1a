package leaderboard.core.board;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import leaderboard.core.group.Group;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.RollingWindow;
import org.jspecify.annotations.Nullable;

/** A board's settings, checked and with defaults filled in. {@link DefinitionJson} makes them. */
public record Definition(
        Fixed fixed,
        Scoring scoring,
        Map<Cadence, CadenceSettings> cadences,
        Duration lateWindow,
        Duration dedupeWindow,
        Duration topCacheFor,
        RateLimit rateLimit,
        Storage storage,
        String game,
        GroupSettings groups) {

    /** The settings that stored data depends on. */
    public record Fixed(
            Layout layout, TieBreak tieBreak, ZoneId timeZone, LocalTime dayStartsAt, DayOfWeek weekStartsOn) {}

    /**
     * How the board is stored.
     *
     * @param shards null lets the service choose; {@link Board#shards} is the number in use
     */
    public record Storage(
            @Nullable Integer shards, Duration keepSubmissions, Duration snapshotEvery, Duration keepProfiles) {}

    /** The default operator, the bounds in units on one submitted score, and the unit of scores that are durations. */
    public record Scoring(
            Operator operator,
            @Nullable Long minScore,
            @Nullable Long maxScore,
            @Nullable Unit unit) {}

    public CadenceSettings of(Cadence cadence) {
        return cadences.getOrDefault(cadence, CadenceSettings.KEEP_ALL);
    }

    public List<RollingWindow> windows() {
        return of(Cadence.ROLLING).windows();
    }

    /** The most periods that one score goes to. */
    public int periodsPerScore() {
        return cadences.size() + Math.max(0, windows().size() - 1);
    }

    /** Whether its entries may be in groups or divisions. */
    public boolean hasGroupings() {
        return !groups.isEmpty() || hasLeague();
    }

    public boolean hasLeague() {
        for (CadenceSettings settings : cadences.values()) {
            if (settings.league() != null) {
                return true;
            }
        }
        return false;
    }

    public boolean hasGroup(String name) {
        return name.equals(Group.DIVISION) ? hasLeague() : groups.totals().containsKey(name);
    }

    public boolean trims() {
        return cadences.values().stream().anyMatch(CadenceSettings::trims);
    }
}
