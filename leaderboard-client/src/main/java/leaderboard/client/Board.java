package leaderboard.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import leaderboard.client.reply.PeriodSummary;
import leaderboard.client.reply.Standing;
import org.jspecify.annotations.Nullable;

/** One board. Making this object sends nothing. */
public final class Board {
    private final Transport transport;
    private final String path;

    record Periods(List<PeriodSummary> periods, @Nullable String next) {}

    record PlayerPeriods(List<Standing> periods, @Nullable String next) {}

    Board(Transport transport, String id) {
        this.transport = transport;
        this.path = "/boards" + Call.segment(id);
    }

    /**
     * Creates the board from a JSON definition, which takes an admin's key. It can be repeated at every start.
     *
     * @throws LeaderboardException.Conflict if the board exists with other settings
     */
    public void create(String definition) {
        transport.send(new Call("PUT", path).body(definition.getBytes(UTF_8)));
    }

    /** Takes a cadence such as {@code daily}, {@code daily:previous}, or a full name such as {@code monthly:2027-01} or {@code rolling:24h}. */
    public Standings period(String name) {
        return new Standings(transport, path + "/periods" + Call.segment(name));
    }

    /** The periods that have entries, newest first. */
    public Listing<PeriodSummary> periods() {
        return new Listing<>(cursor -> {
            Periods page = transport.read(Call.get(path + "/periods").query("cursor", cursor), Periods.class);
            return new Listing.Part<>(page.periods(), page.next());
        });
    }

    /** The player's entry in each current period that has one. */
    public List<Standing> player(String player, ReadOption... options) {
        return transport
                .read(Call.get(playerPath(player)).options(options), PlayerPeriods.class)
                .periods();
    }

    /** The player's entries in archived periods, newest first. */
    public Listing<Standing> history(String player, ReadOption... options) {
        return new Listing<>(cursor -> {
            PlayerPeriods page = transport.read(
                    Call.get(playerPath(player) + "/history")
                            .query("cursor", cursor)
                            .options(options),
                    PlayerPeriods.class);
            return new Listing.Part<>(page.periods(), page.next());
        });
    }

    public Profile profile(String player) {
        return new Profile(transport, playerPath(player));
    }

    /** Moves the player, with their entries, to these groups. An empty value leaves a group. */
    public void setGroups(String player, Map<String, String> groups) {
        transport.send(new Call("PUT", playerPath(player) + "/groups").body(Json.write(groups)));
    }

    private String playerPath(String player) {
        return path + "/players" + Call.segment(player);
    }
}
