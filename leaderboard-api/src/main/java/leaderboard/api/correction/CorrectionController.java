package leaderboard.api.correction;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.journal.Ref;
import leaderboard.core.journal.Sent;
import leaderboard.core.journal.VoidFilter;
import leaderboard.core.store.RewardChange;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.correction.Amender;
import leaderboard.service.correction.SubmissionLists;
import leaderboard.service.correction.Voider;
import leaderboard.service.ranking.EntryJson;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

@Routes
final class CorrectionController {
    private static final int MAX_AMENDED = 1000;
    private static final long BYTES_PER_SUBMISSION = 20_000;

    private final SubmissionLists lists;
    private final Voider voider;
    private final Amender amender;

    CorrectionController(SubmissionLists lists, Voider voider, Amender amender) {
        this.lists = lists;
        this.voider = voider;
        this.amender = amender;
    }

    record ChangeList(List<RewardChange> changes, @Nullable String next) {}

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/players/{player}/submissions",
            role = Role.READ,
            query = {"from", "to", "limit", "cursor"})
    void listSubmissions(Exchange http) {
        Listing listing = Listing.of("submissions", http.query());
        http.reserve(BYTES_PER_SUBMISSION * listing.limit());
        List<SubmissionLists.Listed> found = lists.of(
                http.board(),
                http.player(),
                http.query().time("from", -Times.FOREVER),
                http.query().time("to", Times.FOREVER),
                listing.after() == null
                        ? null
                        : Ref.parse(new Field("cursor", Json.object().stringNode(listing.after()))),
                listing.wanted());
        http.largeReply(json -> {
            JsonBody.objects(
                    json, "submissions", listing.items(found, one -> one), one -> write(json, http.player(), one));
            JsonBody.text(json, "next", listing.next(found, one -> one.ref().toString()));
        });
    }

    @Route(method = "POST", path = "/v1/boards/{board}/void", role = Role.ADMIN, body = true)
    Voider.Result voidSubmissions(Exchange http) {
        Field body = Field.root(http.json())
                .only(Stream.concat(VoidFilter.FIELDS.stream(), Stream.of("reason", "dryRun"))
                        .toList());
        return http.noteChanges(
                voider.run(http.board(), body.node(), body.get("dryRun").or(false, Field::flag)));
    }

    @Route(method = "POST", path = "/v1/boards/{board}/periods/{period}/amend", role = Role.ADMIN, body = true)
    Amender.Result amend(Exchange http) {
        Field body = Field.root(http.optionalJson()).only(List.of("disqualify", "reinstate", "reason", "dryRun"));
        Amender.Result result = amender.amend(
                http.board(),
                http.period(),
                players(body.get("disqualify")),
                players(body.get("reinstate")),
                body.get("dryRun").or(false, Field::flag));
        http.noteChanges(Map.of("revision", result.revision()));
        return result;
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/amendments/{revision}",
            role = Role.READ,
            query = {"limit", "cursor"})
    ChangeList listRewardChanges(Exchange http) {
        String revision = http.variable("revision");
        if (!revision.matches("[1-9]\\d{0,8}")) {
            throw Problem.invalid("revision must be a whole number from 1, not " + Problem.quote(revision));
        }
        Listing listing = Listing.of("changes", http.query());
        List<RewardChange> found = amender.changes(
                http.board(),
                http.period(),
                Integer.parseInt(revision),
                Bytes.toText(listing.afterOrEmpty()),
                listing.wanted());
        return new ChangeList(
                listing.items(found, change -> change), listing.next(found, change -> Bytes.ofText(change.place())));
    }

    private static List<PlayerId> players(Field list) {
        return list.or(List.of(), f -> f.list(MAX_AMENDED, one -> PlayerId.parse(one.path(), one.text())));
    }

    private static void write(JsonGenerator json, PlayerId player, SubmissionLists.Listed listed) {
        Sent sent = listed.sent();
        json.writeStringProperty("ref", listed.ref().toString());
        EntryJson.player(json, player);
        JsonBody.text(json, "id", sent.id().isEmpty() ? null : Bytes.toText(sent.id()));
        json.writeStringProperty("operator", Labels.of(sent.operator()));
        json.writeName("score").writeNumber(sent.score());
        json.writeStringProperty("at", Times.format(Objects.requireNonNullElse(sent.at(), sent.receivedAt())));
        json.writeStringProperty("receivedAt", Times.format(sent.receivedAt()));
        sent.detailsJson()
                .without("closed")
                .forEachEntry((name, value) -> json.writeName(name)
                        .writeRawValue(
                                name.equals("metadata") || name.equals("profile")
                                        ? value.toString()
                                        : Json.plain(value)));
        json.writeBooleanProperty("voided", listed.voided());
        JsonBody.objects(json, "periods", listed.effects(), effect -> {
            json.writeStringProperty("period", effect.period());
            json.writeStringProperty("status", Labels.of(effect.status()));
            if (effect.entry() != null) {
                EntryJson.numbers(json, effect.entry());
            }
        });
    }
}
