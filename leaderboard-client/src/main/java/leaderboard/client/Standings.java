package leaderboard.client;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import leaderboard.client.reply.Division;
import leaderboard.client.reply.Entry;
import leaderboard.client.reply.GroupTotal;
import leaderboard.client.reply.Lookup;
import leaderboard.client.reply.Page;
import leaderboard.client.reply.RewardChange;
import leaderboard.client.reply.ScoreRank;
import leaderboard.client.reply.Standing;
import org.jspecify.annotations.Nullable;

/** The reads of one period, live or archived. */
public final class Standings {
    private static final String NO_PLAYER = "player-not-found";

    private final Transport transport;
    private final String path;

    record Totals(List<GroupTotal> entries, @Nullable String next) {}

    record Total(GroupTotal entry) {}

    record Changes(List<RewardChange> changes, @Nullable String next) {}

    Standings(Transport transport, String path) {
        this.transport = transport;
        this.path = path;
    }

    public Page top(int limit, ReadOption... options) {
        return transport.read(pageCall(limit).options(options), Page.class);
    }

    public Page page(long offset, int limit, ReadOption... options) {
        return transport.read(pageCall(limit).query("offset", offset).options(options), Page.class);
    }

    /** The page at another page's {@code next} or {@code previous}. Give the options that that page was read with. */
    public Page page(String cursor, int limit, ReadOption... options) {
        return transport.read(pageCall(limit).query("cursor", cursor).options(options), Page.class);
    }

    /** Every entry, best first. While scores arrive, a player whose entry stands still is neither repeated nor skipped. */
    public Listing<Entry> entries(ReadOption... options) {
        return new Listing<>(cursor -> {
            Page page = cursor == null ? top(Listing.PAGE, options) : page(cursor, Listing.PAGE, options);
            return new Listing.Part<>(page.entries(), page.next());
        });
    }

    /** Follows the first page: it comes at once, and again when it has changed, at most once in {@code every}. */
    public PageStream follow(int limit, Duration every, ReadOption... options) {
        return new PageStream(
                transport,
                Call.get(path + "/entries/stream")
                        .query("limit", limit)
                        .query("every", every)
                        .options(options));
    }

    /** Empty if the player has no entry. */
    public Optional<Standing> player(String player, ReadOption... options) {
        return transport.find(Call.get(playerPath(player)).options(options), Standing.class, NO_PLAYER);
    }

    /** The same, with this many neighbours on each side. */
    public Optional<Standing> player(String player, int around, ReadOption... options) {
        return transport.find(
                Call.get(playerPath(player)).query("around", around).options(options), Standing.class, NO_PLAYER);
    }

    public ScoreRank rankOf(BigDecimal score, ReadOption... options) {
        return transport.read(rankCall(score).options(options), ScoreRank.class);
    }

    /** The same, with this many neighbours on each side of the score. */
    public ScoreRank rankOf(BigDecimal score, int around, ReadOption... options) {
        return transport.read(rankCall(score).query("around", around).options(options), ScoreRank.class);
    }

    /** Ranks some players, such as friends, among themselves and on the whole board. */
    public Lookup lookup(Collection<String> players, ReadOption... options) {
        return transport.read(lookupCall(players).options(options), Lookup.class);
    }

    /** Ranks them only among themselves, which costs the service less. */
    public Lookup lookupWithoutRanks(Collection<String> players, ReadOption... options) {
        return transport.read(lookupCall(players).query("ranks", false).options(options), Lookup.class);
    }

    /** The groups of one name, such as {@code guild}, by the sum of their members' scores. */
    public Listing<GroupTotal> totals(String name) {
        return new Listing<>(cursor -> {
            Totals page = transport.read(Call.get(totalsPath(name)).query("cursor", cursor), Totals.class);
            return new Listing.Part<>(page.entries(), page.next());
        });
    }

    /** One group's total. It is a {@link LeaderboardException.NotFound} if none of its members has an entry. */
    public GroupTotal total(String name, String value) {
        return transport
                .read(Call.get(totalsPath(name) + Call.segment(value)), Total.class)
                .entry();
    }

    /** The player's division of the league. Empty if the player has no entry. */
    public Optional<Division> division(String player, ReadOption... options) {
        return transport.find(Call.get(playerPath(player) + "/league").options(options), Division.class, NO_PLAYER);
    }

    /** The rewards that an amendment changed. Its revision is in the {@code period.amended} event. */
    public Listing<RewardChange> rewardChanges(int revision) {
        return new Listing<>(cursor -> {
            Changes page = transport.read(
                    Call.get(path + "/amendments/" + revision)
                            .query("limit", Listing.PAGE)
                            .query("cursor", cursor),
                    Changes.class);
            return new Listing.Part<>(page.changes(), page.next());
        });
    }

    private Call pageCall(int limit) {
        return Call.get(path + "/entries").query("limit", limit);
    }

    private Call rankCall(BigDecimal score) {
        return Call.get(path + "/rank").query("score", score);
    }

    private Call lookupCall(Collection<String> players) {
        return new Call("POST", path + "/lookup").body(Json.write(Map.of("players", players)));
    }

    private String playerPath(String player) {
        return path + "/players" + Call.segment(player);
    }

    private String totalsPath(String name) {
        return path + "/groups" + Call.segment(name) + "/entries";
    }
}
