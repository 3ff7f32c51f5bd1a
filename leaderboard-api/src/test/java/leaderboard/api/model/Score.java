package leaderboard.api.model;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One submission. It has a component and a given time whether or not its board uses them. */
public record Score(
        String player, String operator, long units, List<Long> subscores, int component, Instant at, Instant given) {
    private static final List<String> OPERATORS = List.of("increment", "set", "best");
    private static final List<Long> EDGES = List.of(
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            Long.MAX_VALUE - 1,
            Long.MIN_VALUE + 1,
            (1L << 53) + 1,
            -(1L << 53) - 1,
            (1L << 32) - 1,
            1L << 32,
            -(1L << 32),
            1L << 31,
            1L << 62,
            255L,
            -256L);

    /** Values and times come from small ranges, so that ties are common; some values lie at the edges of 64 bits. */
    public static Score random(Random random, Rules rules, String player, Instant latest, int edgePercent) {
        return new Score(
                player,
                OPERATORS.get(random.nextInt(OPERATORS.size())),
                value(random, edgePercent, 5),
                rules.subscoreOrders().stream()
                        .map(_ -> value(random, edgePercent / 2, 1))
                        .toList(),
                random.nextInt(Math.max(1, rules.components())),
                latest.minus(random.nextInt(3), ChronoUnit.DAYS).minus(random.nextInt(3), ChronoUnit.MICROS),
                Instant.parse(List.of(
                                "1000-01-01T00:00:00Z",
                                "1969-12-31T23:59:59.999999Z",
                                "2001-02-03T04:05:06.789Z",
                                "9999-12-31T23:59:59.999999Z")
                        .get(random.nextInt(4))));
    }

    private static long value(Random random, int edgePercent, int most) {
        return random.nextInt(100) < edgePercent
                ? EDGES.get(random.nextInt(EDGES.size()))
                : random.nextLong(-most, most + 1);
    }

    public Map<String, Object> body(Rules rules) {
        Map<String, Object> body = new HashMap<>(Map.of(
                "player",
                player,
                "operator",
                operator,
                "score",
                new BigDecimal(rules.format(units)),
                "at",
                at.toString()));
        if (!subscores.isEmpty()) {
            body.put(
                    "subscores",
                    IntStream.range(0, subscores.size())
                            .boxed()
                            .collect(Collectors.toMap(i -> "s" + i, subscores::get)));
        }
        if (rules.components() > 0) {
            body.put("component", "c" + component);
        }
        if (rules.tieBreak.equals("given")) {
            body.put("tieTime", given.toString());
        }
        return body;
    }
}
