package leaderboard.bench.stack;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a board is made of. Reads go to its first cadence. */
public record Shape(Players players, int shards, List<String> cadences) {
    private static final List<String> ALL_TIME = List.of("alltime");

    public Shape(Players players, int shards) {
        this(players, shards, ALL_TIME);
    }

    /** What the service makes of a board with up to two million players whose definition states no shards. */
    public static Shape byDefault(Players players) {
        return new Shape(players, 1);
    }

    public Shape withFourPeriods() {
        return new Shape(players, shards, List.of("alltime", "daily", "weekly", "monthly"));
    }

    public Shape monthly() {
        return new Shape(players, shards, List.of("monthly"));
    }

    boolean isDated() {
        return !cadences.equals(ALL_TIME);
    }

    Map<String, Object> definition() {
        return Map.of(
                "shards",
                shards == 1 ? "auto" : shards,
                "cadences",
                cadences.stream().collect(Collectors.toMap(cadence -> cadence, _ -> Map.of())));
    }
}
