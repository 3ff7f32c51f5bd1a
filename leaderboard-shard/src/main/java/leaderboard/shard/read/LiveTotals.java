package leaderboard.shard.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import leaderboard.core.board.Board;
import leaderboard.core.group.Group;
import leaderboard.core.group.GroupTotal;
import leaderboard.core.group.GroupTotals;
import leaderboard.core.order.Order;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Summary;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Problem;
import leaderboard.shard.key.Shard;
import leaderboard.shard.redis.Redis;

/** Adds up the shards' shares of each group's total. The result is kept for a second, so its cost does not grow with the readers. */
public final class LiveTotals {
    private static final Duration KEEP_FOR = Duration.ofSeconds(1);

    /** A group takes about 250 bytes while it is being ranked, so this many take an eighth of the heap. */
    private static final long MAX_GROUPS = Runtime.getRuntime().maxMemory() / 2000;

    private final ReentrantLock ranking = new ReentrantLock();
    private final Cache<Key, Totals> cache = Caffeine.newBuilder()
            .expireAfterWrite(KEEP_FOR)
            .maximumWeight(2 * MAX_GROUPS)
            .weigher((Key key, Totals ranked) -> 1 + ranked.list.size())
            .executor(Runnable::run)
            .build();

    private record Key(long incarnation, long version, String period, String name, boolean isFinal) {}

    /** Some shards' part of a total. */
    private record Share(long players, BigInteger words) {
        static Share unpack(String bytes) {
            DoubleBuffer parts = ByteBuffer.wrap(Bytes.toArray(bytes)).asDoubleBuffer();
            BigInteger words = BigInteger.ZERO;
            for (int i = 1; i < parts.limit(); i++) {
                words = words.shiftLeft(24).add(BigInteger.valueOf((long) parts.get(i)));
            }
            return new Share((long) parts.get(0), words);
        }

        Share plus(Share other) {
            return new Share(players + other.players, words.add(other.words));
        }
    }

    private record Totals(List<GroupTotal> list, Map<String, GroupTotal> byValue) implements GroupTotals {
        @Override
        public long size() {
            return list.size();
        }

        @Override
        public List<GroupTotal> page(long offset, int limit) {
            int from = (int) Math.min(offset, list.size());
            return list.subList(from, Math.min(from + limit, list.size()));
        }

        @Override
        public Optional<GroupTotal> find(String value) {
            return Optional.ofNullable(byValue.get(value));
        }
    }

    /** The {@code summary} is read afresh each time. It throws once the period has left Redis or the board has changed. */
    GroupTotals get(Redis redis, Board board, Period period, String name, Supplier<Summary> summary) {
        Key key = new Key(
                board.incarnation(),
                board.version(),
                period.name(),
                name,
                summary.get().state().isFinal());
        Totals ranked = cache.getIfPresent(key);
        if (ranked != null) {
            return ranked;
        }
        // One at a time, which bounds the heap that they take.
        ranking.lock();
        try {
            ranked = cache.getIfPresent(key);
            if (ranked == null) {
                ranked = rank(board.layout().order(), shares(redis, board, period, name));
                // The plain scan would not have noticed that the keys have gone.
                var _ = summary.get();
                cache.put(key, ranked);
            }
            return ranked;
        } finally {
            ranking.unlock();
        }
    }

    private static Map<String, Share> shares(Redis redis, Board board, Period period, String name) {
        Map<String, Share> shares = new HashMap<>();
        for (Shard shard : Shard.all(board)) {
            // A scan may give a field twice.
            Set<String> seen = new HashSet<>();
            redis.commands().hashScan(shard.groupTotals(period), name + ":*", (label, packed) -> {
                if (seen.add(label)) {
                    shares.merge(label, Share.unpack(packed), Share::plus);
                }
                if (shares.size() > MAX_GROUPS) {
                    throw Problem.Code.TOO_LARGE.because(
                            "This instance's heap can rank " + MAX_GROUPS + " groups of a live period, and " + name
                                    + " has more; give it more memory, or read the period once it is archived");
                }
            });
        }
        return shares;
    }

    private static Totals rank(Order order, Map<String, Share> shares) {
        List<GroupTotal> list = new ArrayList<>(shares.size());
        shares.forEach((label, share) -> list.add(
                new GroupTotal(0, Group.ofLabel(label).value(), order.sum(share.words, share.players), share.players)));
        shares.clear();
        list.sort(GroupTotals.order(order));
        Map<String, GroupTotal> byValue = HashMap.newHashMap(list.size());
        list.replaceAll(total -> {
            GroupTotal ranked = new GroupTotal(byValue.size() + 1L, total.value(), total.score(), total.players());
            byValue.put(total.value(), ranked);
            return ranked;
        });
        return new Totals(list, byValue);
    }
}
