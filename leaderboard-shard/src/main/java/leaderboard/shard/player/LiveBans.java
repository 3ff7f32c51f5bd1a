package leaderboard.shard.player;

import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.value.Chunks;
import leaderboard.core.value.PlayerId;
import leaderboard.shard.batch.Cost;
import leaderboard.shard.batch.RequestBatchers;
import leaderboard.shard.catalog.PeriodIndex;
import leaderboard.shard.catalog.ShardRecords;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Call;
import leaderboard.shard.redis.Commands;
import leaderboard.shard.redis.Redis;
import leaderboard.shard.redis.Reply;
import org.jspecify.annotations.Nullable;

/**
 * One board's bans. A change is begun, which refuses the player's submissions and keeps their shard from being sealed, and is then
 * finished by moving their entries. Every call is safe to repeat.
 */
public record LiveBans(Redis redis, RequestBatchers batchers, Board board) {
    /** Changes that have begun, by player. */
    public record Begun(Map<PlayerId, String> changes) {}

    /** An empty value lifts the player's ban of that scope. */
    public Begun begin(Ban.Scope scope, Map<PlayerId, Optional<Ban>> bans) {
        return begin(
                List.copyOf(bans.keySet()),
                player -> bans.getOrDefault(player, Optional.empty())
                        .map(ban -> BanScript.ban(board, player, scope, ban))
                        .orElseGet(() -> BanScript.lift(board, player, scope, null)));
    }

    /** Begins to lift some of the bans that have ended by themselves. */
    public Begun beginEnded(long now) {
        List<PlayerId> ended = Shard.all(board).stream()
                .flatMap(shard -> redis.commands().sortedSetUpTo(shard.banEnds(), now, 0, Commands.STEP).stream())
                .map(found -> new PlayerId(found.member()))
                .toList();
        return begin(ended, player -> BanScript.lift(board, player, Ban.Scope.BOARD, now));
    }

    private Begun begin(List<PlayerId> players, Function<PlayerId, Call> call) {
        Iterator<Reply> replies = redis.run(players.stream().map(call).toList()).iterator();
        Map<PlayerId, String> changes = new HashMap<>();
        players.forEach(player -> changes.put(player, replies.next().bytes(0)));
        changes.values().removeIf(String::isEmpty);
        return new Begun(changes);
    }

    public void finish(Begun begun) {
        finish(redis, board, begun.changes);
    }

    /** The players' writes stopped before the periods are listed here, so the list holds all of their entries. */
    private static void finish(Redis redis, Board board, Map<PlayerId, String> changes) {
        if (!changes.isEmpty()) {
            for (Period period : new PeriodIndex(redis, board).periods()) {
                redis.run(changes.entrySet().stream()
                        .map(one ->
                                MoveScript.call(Shard.of(board, one.getKey()), period, one.getKey(), one.getValue()))
                        .toList());
            }
            redis.run(changes.entrySet().stream()
                    .map(one -> BanScript.end(board, one.getKey(), one.getValue()))
                    .toList());
        }
    }

    /** Finishes the changes that a crash or a slow caller has left half done in a shard. */
    public static void finishPending(Redis redis, Shard shard) {
        finish(redis, shard.board(), byPlayer(redis, Stream.of(shard.pendingBans())));
    }

    /** The changes that have begun and not been finished. */
    public Begun pending() {
        return new Begun(byPlayer(redis, Shard.all(board).stream().map(Shard::pendingBans)));
    }

    /** When the next ban ends by itself. */
    public Optional<Long> nextEnd() {
        return Shard.all(board).stream()
                .flatMap(shard -> redis.commands().sortedSetUpTo(shard.banEnds(), Long.MAX_VALUE, 0, 1).stream())
                .map(Commands.Scored::score)
                .min(Long::compare);
    }

    /** Journals the player's ban again, if there is one, since an erasure blanks all earlier records. */
    public void restate(PlayerId player) {
        redis.run(BanScript.restate(board, player));
    }

    /** Up to {@code limit} banned players in byte order, after the given id. */
    public List<PlayerId> list(String after, int limit) {
        new ShardRecords(redis, board).requireCurrent(Shard.all(board));
        TreeSet<String> first = new TreeSet<>();
        for (List<Shard> shards : Chunks.of(Shard.all(board), Math.max(1, 4 * Cost.BUDGET / limit))) {
            first.addAll(
                    redis.commands().namesAfter(shards.stream().map(Shard::bans).toList(), after, limit));
            while (first.size() > limit) {
                first.pollLast();
            }
        }
        return first.stream().map(PlayerId::new).toList();
    }

    public long count() {
        return Shard.all(board).stream()
                .mapToLong(shard -> redis.commands().sortedSetCountUpTo(shard.bans(), 0))
                .sum();
    }

    public boolean isBanned(PlayerId player) {
        Shard shard = Shard.of(board, player);
        new ShardRecords(redis, board).requireCurrent(List.of(shard));
        return redis.commands().sortedSetContains(shard.bans(), player.bytes());
    }

    /** The notes of those players who have one of this scope. */
    public Map<PlayerId, Ban> notes(Ban.Scope scope, List<PlayerId> players) {
        return new Lookups(batchers, board)
                .find(
                        players,
                        shard -> new LookupScript(shard, shard.banNotes(scope), null),
                        (_, note) -> Ban.unpack(note));
    }

    public Map<PlayerId, Ban> allNotes(Ban.Scope scope) {
        new ShardRecords(redis, board).requireCurrent(Shard.all(board));
        return byPlayer(redis, Shard.all(board).stream().map(shard -> shard.banNotes(scope))).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, one -> Ban.unpack(one.getValue())));
    }

    /** The player's entries that a ban hides, by period. */
    public Map<Period, Entry> hiddenOf(PlayerId player) {
        Shard shard = Shard.of(board, player);
        List<Period> periods = new PeriodIndex(redis, board).periods();
        Iterator<Reply> replies = redis.commands()
                .hashGetInEach(periods.stream().map(shard::bannedEntries).toList(), player.bytes())
                .iterator();
        Map<Period, Entry> entries = new LinkedHashMap<>();
        periods.forEach(period -> Optional.ofNullable(replies.next().bytesOrNull(0))
                .ifPresent(value -> entries.put(period, board.layout().entry(player, value))));
        return entries;
    }

    /** Hands over a sealed period's hidden entries with their metadata, some perhaps twice. */
    public void hiddenIn(Period period, BiConsumer<Entry, @Nullable String> sink) {
        for (Shard shard : Shard.all(board)) {
            redis.commands().hashScanInSteps(shard.bannedEntries(period), "*", step -> {
                Map<PlayerId, String> metadata = new Lookups(batchers, board)
                        .metadata(
                                period,
                                step.keySet().stream().map(PlayerId::new).toList());
                step.forEach((player, value) -> sink.accept(
                        board.layout().entry(new PlayerId(player), value), metadata.get(new PlayerId(player))));
            });
        }
        // The plain scan would not have noticed that a rebuild has moved the keys.
        new ShardRecords(redis, board).requireCurrent(Shard.all(board));
    }

    private static Map<PlayerId, String> byPlayer(Redis redis, Stream<String> hashes) {
        Map<PlayerId, String> all = new HashMap<>();
        hashes.forEach(hash ->
                redis.commands().hashScan(hash, "*", (player, value) -> all.put(new PlayerId(player), value)));
        return all;
    }
}
