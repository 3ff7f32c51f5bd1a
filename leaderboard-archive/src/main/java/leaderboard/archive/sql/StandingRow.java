package leaderboard.archive.sql;

import java.util.ArrayList;
import java.util.List;
import leaderboard.core.group.Memberships;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.store.WholeEntry;
import leaderboard.core.value.Json;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Scores;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A row of {@code standing}. Positions count from 1 here. */
public record StandingRow(
        long position,
        long sharedRank,
        String player,
        long score,
        long tieTime,
        @Nullable String subscores,
        @Nullable String components,
        @Nullable String metadata,
        @Nullable String groups) {
    public WholeEntry toWholeEntry(Layout layout) {
        return new WholeEntry(toEntry(layout), metadata, Memberships.ofJson(groups));
    }

    public Entry toEntry(Layout layout) {
        List<Long> parts = new ArrayList<>();
        if (subscores != null) {
            JsonNode json = Json.parse(subscores);
            layout.subscores()
                    .forEach(subscore -> parts.add(json.path(subscore.name()).longValue()));
        }
        if (components != null) {
            JsonNode json = Json.parse(components);
            layout.components()
                    .forEach(name ->
                            parts.add(Scores.toUnits(name, json.path(name).decimalValue(), layout.decimals())));
        }
        return layout.entry(PlayerId.ofStored(player), layout.value(score, parts, 0, tieTime));
    }
}
