package leaderboard.shard.key;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.journal.Origin;
import leaderboard.core.period.Period;
import leaderboard.core.store.Refusal;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Script;

/** One shard of a board, and the names of its keys. They share a hash tag, so one script can change them all. */
public record Shard(Board board, int number) {

    public static Shard of(Board board, PlayerId player) {
        return new Shard(board, ShardRouter.shardOf(player, board.shards()));
    }

    public static List<Shard> all(Board board) {
        return IntStream.range(0, board.shards())
                .mapToObj(number -> new Shard(board, number))
                .toList();
    }

    /** A hash: the board's version and the state of each live period. {@code lib/record.lua} lists its fields. */
    public String record() {
        return key("record");
    }

    /** A sorted set of the tombstones of the periods that have left Redis. */
    public String tombstones() {
        return key("marks");
    }

    /** A sorted set of banned players. */
    public String bans() {
        return key("bans");
    }

    /** A hash of the players whose ban, or its lifting, has not reached every period yet. */
    public String pendingBans() {
        return key("pending");
    }

    /** A hash of what is known of each ban of one scope. */
    public String banNotes(Ban.Scope scope) {
        return key(scope == Ban.Scope.GAME ? "game_bans" : "ban_notes");
    }

    /** A sorted set of the players whose ban ends by itself, by when. */
    public String banEnds() {
        return key("ban_ends");
    }

    /** A hash of the receipts of recent submission ids. */
    public String receipts() {
        return key("ids");
    }

    /** The generation of receipts before {@link #receipts}. */
    public String oldReceipts() {
        return key("old_ids");
    }

    public String profiles() {
        return key("profiles");
    }

    /** A hash of the players who have a profile and nothing else, and since when. */
    public String unusedProfiles() {
        return key("unused");
    }

    /** A hash of the counts in the current rate-limit window. */
    public String limits() {
        return key("limits");
    }

    /** The sorted set of a period's ranked members. */
    public String ranks(Period period) {
        return key(period.name() + ":rank_shard");
    }

    /** A hash of every player's value in a period, ranked or not. */
    public String players(Period period) {
        return key(period.name() + ":players");
    }

    public String metadata(Period period) {
        return key(period.name() + ":metadata");
    }

    /** A hash of the values of banned players. */
    public String bannedEntries(Period period) {
        return key(period.name() + ":aside");
    }

    /** A hash of the groups that each player is in now. */
    public String memberships() {
        return key("memberships");
    }

    /** A hash of the groups of each entry. {@code lib/groups.lua} describes it and the next two. */
    public String groups(Period period) {
        return key(period.name() + ":groups");
    }

    public String groupRanks(Period period) {
        return key(period.name() + ":group_ranks");
    }

    public String groupTotals(Period period) {
        return key(period.name() + ":group_totals");
    }

    /** A hash of each player's steps in a rolling window. {@code lib/windows.lua} describes it and the next two. */
    public String steps(Period window) {
        return key(window.name() + ":steps");
    }

    public String oldestSteps(Period window) {
        return key(window.name() + ":oldest");
    }

    public String stepMetadata(Period window) {
        return key(window.name() + ":step_metadata");
    }

    /** Those three, or none for any other period. */
    public List<String> windowKeys(Period period) {
        return period.isRolling() ? List.of(steps(period), oldestSteps(period), stepMetadata(period)) : List.of();
    }

    /** The keys that belong to no period, the record first. */
    public List<String> ownKeys() {
        return List.of(
                record(),
                tombstones(),
                bans(),
                pendingBans(),
                receipts(),
                oldReceipts(),
                profiles(),
                unusedProfiles(),
                limits(),
                banNotes(Ban.Scope.BOARD),
                banNotes(Ban.Scope.GAME),
                banEnds(),
                memberships());
    }

    public List<String> dataKeys(Period period) {
        List<String> keys = new ArrayList<>(List.of(
                ranks(period),
                players(period),
                metadata(period),
                bannedEntries(period),
                groups(period),
                groupRanks(period),
                groupTotals(period)));
        keys.addAll(windowKeys(period));
        return keys;
    }

    /** Starts a call with the keys and arguments that {@code lib/period.lua} reads. */
    public Call call(Script script, Period period, Object... arguments) {
        List<String> keys = new ArrayList<>(List.of(record(), tombstones(), bans(), pendingBans(), memberships()));
        keys.addAll(dataKeys(period));
        return script.call(
                        keys,
                        board.version(),
                        period.name(),
                        period.span(),
                        board.layout().packed())
                .with(arguments);
    }

    /** The same call on each of the board's shards. */
    public static List<Call> callAll(Board board, Script script, Period period, Object... arguments) {
        return all(board).stream()
                .map(shard -> shard.call(script, period, arguments))
                .toList();
    }

    public String journalStream() {
        return ShardRouter.journalStream(ShardRouter.tagOf(board, number));
    }

    /** Ends the call of a script that changes data, and so includes {@code lib/journal.lua}. Refused while the board is paused. */
    public Call journaled(Call call) {
        if (board.condition().holdsEveryChange()) {
            throw new Refusal(Refusal.Reason.STALE);
        }
        return call.journaledIn(journalStream(), Origin.of(board, number).pack());
    }

    private String key(String name) {
        int generation = board.placement().generation();
        return "lb:{" + ShardRouter.tagOf(board, number) + "}:" + board.name() + ":" + board.token()
                + (generation == 0 ? "" : "." + generation) + ":" + name + "_" + number;
    }
}
