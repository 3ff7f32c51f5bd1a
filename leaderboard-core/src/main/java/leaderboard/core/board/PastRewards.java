package leaderboard.core.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.Period;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * The rewards that ended periods keep after their cadence's rewards have changed. Without them, setting January's
 * prizes while December is in review would give them to December.
 *
 * @param changes oldest first
 */
public record PastRewards(List<Change> changes) {
    public static final PastRewards NONE = new PastRewards(List.of());

    /** A longer {@code lateWindow} can open an empty period again, so this many changes are kept even if none is live. */
    private static final int RECENT = 12;

    /** The cadence's periods that had ended by the time {@code at} keep the rewards that it had {@code before}. */
    public record Change(Cadence cadence, long at, Rewards before) {}

    /** The change that decides the period's rewards; empty if the board's current ones hold for it. */
    Optional<Change> of(Period period) {
        for (Change change : changes) {
            if (change.cadence == period.cadence() && period.end() <= change.at) {
                return Optional.of(change);
            }
        }
        return Optional.empty();
    }

    /**
     * What there is to remember once the board has the changed definition. A change that is not recent is forgotten
     * when no period that it decides can still be sealed, so the list stays short.
     *
     * @param live the board's periods that have not been archived
     * @param replaced the cadences whose ended periods are to take the new rewards too
     */
    public static PastRewards after(
            Board board, Definition changed, long now, List<Period> live, Set<Cadence> replaced) {
        List<Change> all = new ArrayList<>(board.pastRewards().changes);
        board.definition().cadences().forEach((cadence, settings) -> {
            if (!settings.rewards().equals(changed.of(cadence).rewards())) {
                all.add(new Change(cadence, now, settings.rewards()));
            }
        });
        all.removeIf(change ->
                replaced.contains(change.cadence) || !changed.cadences().containsKey(change.cadence));

        // An ended period is not among the live ones until its first score, which can still come.
        Board next = board.withDefinition(changed, NONE);
        List<Change> recent = all.subList(Math.max(0, all.size() - RECENT), all.size());
        Stream<Period> unscored = all.stream()
                .flatMap(change -> Stream.ofNullable(next.calendar().before(change.cadence, change.at))
                        .filter(period -> recent.contains(change) || next.due(period) > now));
        PastRewards past = new PastRewards(all);
        Set<Change> needed = Stream.concat(live.stream(), unscored)
                .flatMap(period -> past.of(period).stream())
                .collect(Collectors.toSet());
        return new PastRewards(all.stream().filter(needed::contains).toList());
    }

    /** Reads what {@link #toJson} wrote. A missing node is a board with none. */
    public static PastRewards parse(JsonNode json) {
        return new PastRewards(json.valueStream()
                .map(Field::root)
                .map(change -> new Change(
                        change.get("cadence").label(Cadence.class),
                        change.get("at").whole(Long.MIN_VALUE, Long.MAX_VALUE),
                        Rewards.parse(change.get("before"))))
                .toList());
    }

    public ArrayNode toJson() {
        ArrayNode json = Json.MAPPER.createArrayNode();
        changes.forEach(change -> json.addObject()
                .put("cadence", change.cadence.label())
                .put("at", change.at)
                .set("before", change.before.toJson()));
        return json;
    }
}
