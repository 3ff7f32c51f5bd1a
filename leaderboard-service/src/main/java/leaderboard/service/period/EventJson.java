package leaderboard.service.period;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Optional;
import leaderboard.core.period.Cadence;
import leaderboard.core.store.Event;
import leaderboard.core.value.Json;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An event as callers get it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record EventJson(
        String id,
        String type,
        @Nullable String at,
        String board,
        @Nullable String period,
        @Nullable String cadence,
        @Nullable Integer revision,
        @Nullable Long total,
        @Nullable JsonNode rewards,
        @Nullable String from,
        @Nullable String to) {
    public EventJson(Event event) {
        this(
                Long.toString(event.id()),
                event.type(),
                Times.formatOrNull(event.at()),
                event.board(),
                event.period(),
                Optional.ofNullable(event.period())
                        .flatMap(Cadence::ofPeriod)
                        .map(Cadence::label)
                        .orElse(null),
                event.period() == null ? null : event.revision(),
                event.total(),
                event.rewards() == null ? null : Json.parse(event.rewards()),
                Times.formatOrNull(event.lostFrom()),
                Times.formatOrNull(event.lostTo()));
    }
}
