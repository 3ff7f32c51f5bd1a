package leaderboard.core.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import leaderboard.core.value.PlayerId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutTest {
    private static final List<Long> VALUES =
            List.of(Long.MIN_VALUE, Long.MIN_VALUE + 1, -256L, -1L, 0L, 1L, 255L, (1L << 53) + 1, Long.MAX_VALUE);
    private static final List<String> IDS = List.of("a", "a b", "ab", "B", "é", "ｚ", "😀");

    private record Plain(long score, List<Long> parts, long tieTime, String player) {}

    static Stream<Layout> layouts() {
        return Stream.of(Order.values())
                .flatMap(order -> Stream.of(
                        new Layout(order, 0, List.of(), List.of(), 0),
                        new Layout(
                                order,
                                0,
                                List.of(new Subscore("a", Order.ASC), new Subscore("b", Order.DESC)),
                                List.of(),
                                0),
                        new Layout(order, 0, List.of(), List.of("a", "b"), 0)));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void byteOrderIsRankOrderAndEntriesReadBack(Layout layout) {
        Comparator<Plain> expected = Comparator.comparing(Plain::score, better(layout.order()));
        for (int i = 0; i < layout.subscores().size(); i++) {
            int index = i;
            expected = expected.thenComparing(
                    plain -> plain.parts().get(index),
                    better(layout.subscores().get(i).order()));
        }
        expected = expected.thenComparingLong(Plain::tieTime)
                .thenComparing(plain -> plain.player().getBytes(UTF_8), Arrays::compareUnsigned);
        // Components play no part in the order, so of entries that differ only in them one is kept.
        Set<Plain> distinct = new TreeSet<>(expected);
        distinct.addAll(plains(layout));
        List<Plain> plains = List.copyOf(distinct);
        assertThat(plains.stream()
                        .map(plain -> entry(layout, plain))
                        .sorted()
                        .map(LayoutTest::read)
                        .toList())
                .isEqualTo(plains);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void keysCutTheOrderAtAScore(Layout layout) {
        for (Plain plain : plains(layout)) {
            Entry entry = entry(layout, plain);
            assertThat(entry.member())
                    .isStrictlyBetween(Layout.START, Layout.END)
                    .isGreaterThanOrEqualTo(entry.boundBefore())
                    .isLessThan(entry.boundAfter());
            for (long score : VALUES) {
                int comparison = better(layout.order()).compare(plain.score(), score);
                assertThat(entry.isBefore(layout.boundBefore(score))).isEqualTo(comparison < 0);
                assertThat(entry.isBefore(layout.boundAfter(score))).isEqualTo(comparison <= 0);
            }
        }
    }

    private static Comparator<Long> better(Order order) {
        return order == Order.ASC ? Comparator.naturalOrder() : Comparator.reverseOrder();
    }

    private static List<Plain> plains(Layout layout) {
        Random random = new Random(1);
        Supplier<Long> value = () -> VALUES.get(random.nextInt(VALUES.size()));
        int parts = layout.subscores().size() + layout.components().size();
        return Stream.generate(() -> new Plain(
                        value.get(),
                        Stream.generate(value).limit(parts).toList(),
                        random.nextLong(-1, 2),
                        IDS.get(random.nextInt(IDS.size()))))
                .limit(3000)
                .toList();
    }

    private static Entry entry(Layout layout, Plain plain) {
        return layout.entry(
                PlayerId.parse(plain.player()), layout.value(plain.score(), plain.parts(), 3, plain.tieTime()));
    }

    private static Plain read(Entry entry) {
        Stream<Long> parts = Stream.concat(
                IntStream.range(0, entry.layout().subscores().size()).mapToObj(entry::subscore),
                IntStream.range(0, entry.layout().components().size()).mapToObj(entry::component));
        return new Plain(
                entry.score(), parts.toList(), entry.tieTime(), entry.player().toString());
    }
}
