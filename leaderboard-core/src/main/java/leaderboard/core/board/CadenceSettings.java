package leaderboard.core.board;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.RollingWindow;
import leaderboard.core.period.Season;
import leaderboard.core.value.Field;
import leaderboard.core.value.Json;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What happens to the periods of one cadence.
 *
 * @param keep an archive's lifetime; null for ever
 * @param maxRanked 0 when everyone is ranked
 * @param seasons in order of time; empty in every other cadence
 * @param windows empty in every cadence but the rolling one
 */
public record CadenceSettings(
        @Nullable Duration keep,
        Duration reviewWindow,
        long maxRanked,
        boolean dropZeroScores,
        Rewards rewards,
        List<Season> seasons,
        @Nullable League league,
        List<RollingWindow> windows) {

    /** Loses nothing: for a period whose cadence is no longer in the definition. */
    static final CadenceSettings KEEP_ALL =
            new CadenceSettings(null, Duration.ZERO, 0, false, Rewards.NONE, List.of(), null, List.of());

    private static final String FOREVER = "forever";
    private static final int MAX_SEASONS = 1000;

    static CadenceSettings parse(Cadence cadence, Field field) {
        List<String> known =
                new ArrayList<>(List.of("keep", "reviewWindow", "maxRanked", "dropZeroScores", "rewards", "league"));
        if (cadence == Cadence.SEASON) {
            known.add("seasons");
        }
        // A window is never sealed, so it has none of the settings that act at a seal.
        field.only(cadence == Cadence.ROLLING ? List.of("windows", "maxRanked") : known);
        String keep = field.get("keep").or(defaultKeep(cadence), Field::text);
        return new CadenceSettings(
                keep.equals(FOREVER)
                        ? null
                        : Times.parseDuration(field.get("keep").path(), keep),
                field.get("reviewWindow").or(Duration.ZERO, Field::duration),
                field.get("maxRanked").or(0L, f -> f.whole(1, Integer.MAX_VALUE)),
                field.get("dropZeroScores").or(false, Field::flag),
                field.get("rewards").or(Rewards.NONE, Rewards::parse),
                cadence == Cadence.SEASON ? seasons(field.get("seasons")) : List.of(),
                field.get("league").orNull(League::parse),
                cadence == Cadence.ROLLING ? WindowSettings.parse(field.get("windows")) : List.of());
    }

    private static String defaultKeep(Cadence cadence) {
        return switch (cadence) {
            case MINUTELY, ROLLING -> "PT0S";
            case HOURLY -> "P2D";
            case DAILY -> "P7D";
            case WEEKLY -> "P14D";
            case MONTHLY, YEARLY, SEASON, ALLTIME -> FOREVER;
        };
    }

    private static List<Season> seasons(Field field) {
        List<Season> seasons = field.list(MAX_SEASONS, CadenceSettings::season).stream()
                .sorted(Comparator.comparingLong(Season::from))
                .toList();
        Names.requireDistinct(field.path(), seasons.stream().map(Season::name).toList());
        for (int i = 1; i < seasons.size(); i++) {
            if (seasons.get(i).from() < seasons.get(i - 1).to()) {
                throw Problem.invalid(field.path() + " must not overlap, but '"
                        + seasons.get(i - 1).name() + "' and '" + seasons.get(i).name() + "' do");
            }
        }
        return seasons;
    }

    private static Season season(Field field) {
        field.only(List.of("name", "from", "to"));
        Season season = new Season(
                Names.part(field.get("name"), "previous"),
                field.get("from").time(),
                field.get("to").time());
        field.get("to").expect(season.to() > season.from(), "after from");
        return season;
    }

    ObjectNode toJson(Cadence cadence) {
        ObjectNode json = Json.object();
        if (cadence == Cadence.ROLLING) {
            WindowSettings.write(windows, json.putArray("windows"));
        } else {
            json.put("keep", keep == null ? FOREVER : Times.format(keep))
                    .put("reviewWindow", Times.format(reviewWindow))
                    .put("dropZeroScores", dropZeroScores);
        }
        if (maxRanked > 0) {
            json.put("maxRanked", maxRanked);
        }
        if (!rewards.list().isEmpty()) {
            json.set("rewards", rewards.toJson());
        }
        if (league != null) {
            json.set("league", league.toJson());
        }
        if (cadence == Cadence.SEASON) {
            ArrayNode list = json.putArray("seasons");
            seasons.forEach(season -> list.addObject()
                    .put("name", season.name())
                    .put("from", Times.format(season.from()))
                    .put("to", Times.format(season.to())));
        }
        return json;
    }

    /** Whether its periods are archived. */
    public boolean isKept() {
        return !Duration.ZERO.equals(keep);
    }

    public boolean trims() {
        return maxRanked > 0 || dropZeroScores;
    }

    /** When a period sealed at this time leaves the archive. */
    public long expiry(long sealedAt) {
        return keep == null ? Times.FOREVER : sealedAt + Times.micros(keep);
    }
}
