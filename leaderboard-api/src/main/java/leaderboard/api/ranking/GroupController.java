package leaderboard.api.ranking;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Listing;
import leaderboard.api.web.Route;
import leaderboard.api.web.Routes;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotal;
import leaderboard.core.group.Memberships;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Cursors;
import leaderboard.core.value.Field;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Problem;
import leaderboard.service.group.Groups;
import leaderboard.service.ranking.EntryJson;
import leaderboard.service.ranking.Include;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;

@Routes
final class GroupController {
    private final Groups groups;

    GroupController(Groups groups) {
        this.groups = groups;
    }

    record Total(long rank, String group, BigDecimal score, long players) {
        static Total of(GroupTotal total, int decimals) {
            return new Total(
                    total.rank(),
                    total.value(),
                    new BigDecimal(new BigDecimal(total.score(), decimals)
                            .stripTrailingZeros()
                            .toPlainString()),
                    total.players());
        }
    }

    record TotalPage(
            @JsonUnwrapped Summary summary,
            List<Total> entries,
            @Nullable String next) {}

    record TotalStanding(@JsonUnwrapped Summary summary, Total entry) {}

    @Route(method = "PUT", path = "/v1/boards/{board}/players/{player}/groups", role = Role.WRITE, body = true)
    JsonNode putGroups(Exchange http) {
        return groups.join(http.board(), http.player(), Memberships.parse(Field.root(http.json())))
                .toJson();
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/groups/{groupName}/entries",
            role = Role.READ,
            query = {"offset", "limit", "cursor"})
    TotalPage groupTotals(Exchange http) {
        Listing listing = Listing.of("totals " + http.variable("groupName"), http.query());
        if (listing.after() != null && http.query().text("offset") != null) {
            throw Problem.invalid("Give cursor or offset, not both");
        }
        long offset = listing.after() == null
                ? http.query().whole("offset", 0, Long.MAX_VALUE, 0)
                : Cursors.number(listing.afterOrEmpty());
        Groups.Totals found = groups.totals(
                ReadParameters.request(http),
                http.variable("groupName"),
                totals -> totals.page(offset, listing.wanted()));
        return new TotalPage(
                found.summary(),
                listing.items(found.entries(), total -> Total.of(total, found.decimals())),
                listing.next(found.entries(), total -> Long.toString(total.rank())));
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/groups/{groupName}/entries/{value}",
            role = Role.READ)
    TotalStanding groupTotal(Exchange http) {
        String value = Group.checkValue("value", http.variable("value"));
        Groups.Totals found = groups.totals(
                ReadParameters.request(http),
                http.variable("groupName"),
                totals -> totals.find(value).stream().toList());
        if (found.entries().isEmpty()) {
            throw Problem.Code.NOT_FOUND.because("Nobody in " + Problem.quote(value) + " has an entry in "
                    + found.summary().period().name());
        }
        return new TotalStanding(found.summary(), Total.of(found.entries().getFirst(), found.decimals()));
    }

    @Route(
            method = "GET",
            path = "/v1/boards/{board}/periods/{period}/players/{player}/league",
            role = Role.READ,
            query = "include")
    void division(Exchange http) {
        Include include = ReadParameters.include(http);
        ReadParameters.refuseMovement(include);
        Optional<Groups.Division> found =
                groups.division(ReadParameters.request(http), http.player(), include, http::reserve);
        http.reply(json -> found.ifPresentOrElse(
                division -> write(json, division), () -> json.writeBooleanProperty("pending", true)));
    }

    private static void write(JsonGenerator json, Groups.Division division) {
        RankingJson.summary(json, division.summary());
        json.writeStringProperty("tier", division.moves().tier());
        json.writeStringProperty("division", division.name());
        JsonBody.objects(json, "entries", division.entries(), entry -> {
            EntryJson.write(json, entry, division.documents());
            json.writeStringProperty("outcome", Labels.of(division.moves().at(entry.rank())));
        });
    }
}
