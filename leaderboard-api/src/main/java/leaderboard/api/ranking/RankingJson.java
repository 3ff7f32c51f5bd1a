package leaderboard.api.ranking;

import leaderboard.core.period.Period;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Times;
import leaderboard.service.ranking.Documents;
import leaderboard.service.ranking.EntryJson;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** How a period and an entry appear in replies, both streamed ones and records. */
@Configuration(proxyBeanMethods = false)
class RankingJson {
    /** An entry as the field of a record. */
    record Shown(Ranked entry, Documents documents) {}

    static void summary(JsonGenerator json, Summary summary) {
        Period period = summary.period();
        json.writeStringProperty("period", period.name());
        json.writeStringProperty("state", Labels.of(summary.state()));
        if (period.hasBounds()) {
            json.writeStringProperty("startsAt", Times.format(period.start()));
            json.writeStringProperty("endsAt", Times.format(period.end()));
        }
        json.writeNumberProperty("total", summary.total());
        json.writeNumberProperty("ranked", summary.ranked());
        if (summary.revision() > 0) {
            json.writeNumberProperty("revision", summary.revision());
        }
        if (summary.incomplete()) {
            json.writeBooleanProperty("incomplete", true);
        }
    }

    static @Nullable String movementSince(Documents documents) {
        return documents.movementSince() == null ? null : Times.format(documents.movementSince());
    }

    /** A record must hold a {@link Summary} as {@code @JsonUnwrapped}, since its fields stand beside the record's own. */
    @Bean
    JacksonModule rankingSerializers() {
        return new SimpleModule("rankings")
                .addSerializer(Summary.class, new ValueSerializer<>() {
                    @Override
                    public void serialize(Summary summary, JsonGenerator json, SerializationContext context) {
                        summary(json, summary);
                    }

                    @Override
                    public boolean isUnwrappingSerializer() {
                        return true;
                    }
                })
                .addSerializer(Shown.class, new ValueSerializer<>() {
                    @Override
                    public void serialize(Shown shown, JsonGenerator json, SerializationContext context) {
                        EntryJson.write(json.writeStartObject(), shown.entry, shown.documents);
                        json.writeEndObject();
                    }
                });
    }
}
