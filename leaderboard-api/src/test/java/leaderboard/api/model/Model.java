package leaderboard.api.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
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
    private record Held(String player, List<Long> tuple, Map<Integer, Part> parts, Instant tieTime) {}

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
        boolean components = rules.components() > 0;
        Map<Integer, Part> parts = new HashMap<>(old == null ? Map.of() : old.parts);
        Part before = parts.get(score.component());
        boolean idle = score.operator().equals("increment")
                ? sent.stream().allMatch(number -> number == 0)
                : components && score.units() == rules.missingComponent();
        parts.put(
                score.component(),
                before == null ? Part.first(score, sent, idle) : before.after(score, sent, this::compare));
        List<Long> tuple = components
                ? List.of(IntStream.range(0, rules.components())
                        .mapToObj(i -> BigInteger.valueOf(component(parts, i)))
                        .reduce(BigInteger.ZERO, BigInteger::add)
                        .longValueExact())
                : parts.get(0).numbers();
        Instant tieTime = switch (rules.tieBreak) {
            case "given" -> before != null && before.supersedes(score) ? old.tieTime : score.given();
            case "joined" -> old == null ? score.at() : Collections.min(List.of(old.tieTime, score.at()));
            default -> reached(parts.values());
        };
        return new Held(score.player(), tuple, parts, tieTime);
    }

    private long component(Map<Integer, Part> parts, int index) {
        return parts.containsKey(index) ? parts.get(index).numbers().getFirst() : rules.missingComponent();
    }

    private Instant reached(Collection<Part> parts) {
        return parts.stream()
                .filter(part -> !part.idle() || part.numbers().getFirst() != rules.missingComponent())
                .map(Part::since)
                .max(Comparator.naturalOrder())
                .orElseGet(() -> Collections.min(parts.stream().map(Part::since).toList()));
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
            parts.put("c" + i, rules.format(component(held.parts, i)));
        }
        return parts;
    }
}
