package leaderboard.api.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One period as the API describes it, kept the obvious way: a map that is sorted for each read. */
public final class Model {
    private final Rules rules;
    private final Map<String, Held> players = new HashMap<>();

    /** @param tuple the score, then the subscores */
    private record Held(String player, List<Long> tuple, Map<Integer, Long> components, Instant tieTime) {}

    public Model(Rules rules) {
        this.rules = rules;
    }

    public boolean overflows(Score score) {
        try {
            return next(score) == null;
        } catch (ArithmeticException e) {
            return true;
        }
    }

    /** Returns the status. */
    public String apply(Score score) {
        Held next = next(score);
        Held old = players.put(score.player(), next);
        return old != null && old.tuple.equals(next.tuple) && parts(old).equals(parts(next)) ? "unchanged" : "applied";
    }

    public void remove(String player) {
        players.remove(player);
    }

    public Optional<Line> find(String player) {
        return Optional.ofNullable(players.get(player)).map(held -> line(0, held));
    }

    public List<Line> lines() {
        return lines(false, Set.of());
    }

    public List<Line> lines(boolean competition, Set<String> hidden) {
        List<Held> sorted = players.values().stream()
                .filter(held -> !hidden.contains(held.player))
                .sorted(Comparator.comparing(Held::tuple, this::compare)
                        .thenComparing(Held::tieTime)
                        .thenComparing(held -> held.player.getBytes(UTF_8), Arrays::compareUnsigned))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i++) {
            boolean shares = competition && i > 0 && sorted.get(i).tuple.equals(sorted.get(i - 1).tuple);
            lines.add(line(shares ? lines.getLast().rank() : i + 1, sorted.get(i)));
        }
        return lines;
    }

    /** The scores in the board's units, in rank order. */
    public List<Long> units() {
        return players.values().stream()
                .map(held -> held.tuple.getFirst())
                .sorted(rules::compare)
                .toList();
    }

    private Held next(Score score) {
        Held old = players.get(score.player());
        List<Long> sent = Stream.concat(Stream.of(score.units()), score.subscores().stream())
                .toList();
        Map<Integer, Long> components = new HashMap<>(old == null ? Map.of() : old.components);
        List<Long> before = old == null ? null : old.tuple;
        if (rules.components() > 0) {
            before = components.containsKey(score.component()) ? List.of(components.get(score.component())) : null;
        }
        List<Long> tuple = operate(score.operator(), before, sent);
        if (rules.components() > 0) {
            components.put(score.component(), tuple.getFirst());
            tuple = List.of(components.values().stream()
                    .map(BigInteger::valueOf)
                    .reduce(BigInteger.ZERO, BigInteger::add)
                    .longValueExact());
        }
        // One component equals the entry only while the others are 0.
        boolean alone = components.entrySet().stream()
                .allMatch(part -> part.getKey() == score.component() || part.getValue() == 0);
        boolean equalled = old != null && alone && sent.equals(old.tuple) && sent.equals(tuple);
        return new Held(score.player(), tuple, components, tieTime(score, old, tuple, equalled));
    }

    private List<Long> operate(String operator, List<Long> before, List<Long> sent) {
        if (before == null || operator.equals("set")) {
            return sent;
        }
        if (operator.equals("best")) {
            return compare(sent, before) < 0 ? sent : before;
        }
        return IntStream.range(0, sent.size())
                .mapToObj(i -> Math.addExact(before.get(i), sent.get(i)))
                .toList();
    }

    private Instant tieTime(Score score, Held old, List<Long> tuple, boolean equalled) {
        if (rules.tieBreak.equals("given")) {
            return score.given();
        }
        if (old == null) {
            return score.at();
        }
        List<Instant> both = List.of(old.tieTime, score.at());
        if (rules.tieBreak.equals("joined") || (equalled && score.operator().equals("best"))) {
            return Collections.min(both);
        }
        if (tuple.equals(old.tuple)) {
            return old.tieTime;
        }
        return score.operator().equals("increment") ? Collections.max(both) : score.at();
    }

    private int compare(List<Long> one, List<Long> other) {
        int result = rules.compare(one.getFirst(), other.getFirst());
        for (int i = 1; result == 0 && i < one.size(); i++) {
            result = Rules.compare(rules.subscoreOrders().get(i - 1), one.get(i), other.get(i));
        }
        return result;
    }

    private Line line(long rank, Held held) {
        return new Line(rank, held.player, rules.format(held.tuple.getFirst()), held.tieTime, parts(held));
    }

    private Map<String, String> parts(Held held) {
        Map<String, String> parts = new TreeMap<>();
        for (int i = 1; i < held.tuple.size(); i++) {
            parts.put("s" + (i - 1), held.tuple.get(i).toString());
        }
        for (int i = 0; i < rules.components(); i++) {
            parts.put("c" + i, rules.format(held.components.getOrDefault(i, 0L)));
        }
        return parts;
    }
}
