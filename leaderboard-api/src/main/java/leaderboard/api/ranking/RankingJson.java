package leaderboard.api.ranking;

import leaderboard.api.web.JsonBody;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Times;
import leaderboard.service.ranking.Documents;
import leaderboard.service.ranking.EntryJson;
import leaderboard.service.ranking.Pages;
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
        json.writeStringProperty("period", summary.period().name());
        json.writeStringProperty("state", Labels.of(summary.state()));
        if (summary.bounds() instanceof Summary.Bounds(long start, long end)) {
            json.writeStringProperty("startsAt", Times.format(start));
            json.writeStringProperty("endsAt", Times.format(end));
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

    static byte[] page(Pages.Page page) {
        return JsonBody.of(json -> {
            summary(json, page.summary());
            JsonBody.text(json, "movementSince", movementSince(page.documents()));
            JsonBody.objects(json, "entries", page.entries(), entry -> EntryJson.write(json, entry, page.documents()));
            JsonBody.text(json, "previous", page.previous());
            JsonBody.text(json, "next", page.next());
        });
    }

    static @Nullable String movementSince(Documents documents) {
        return Times.formatOrNull(documents.movementSince());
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
