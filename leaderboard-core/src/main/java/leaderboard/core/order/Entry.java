package leaderboard.core.order;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Scores;
import org.jspecify.annotations.Nullable;

/** A player's entry in one period: a view of its member, which {@link Layout} describes. Better entries sort first. */
public record Entry(Layout layout, String member) implements Comparable<Entry> {

    public PlayerId player() {
        return new PlayerId(member.substring(layout.prefixLength(), tailStart()));
    }

    /** In the board's units. */
    public long score() {
        return layout.order().flip(word(0));
    }

    public long subscore(int index) {
        return layout.subscores().get(index).order().flip(word(Layout.WORD * (1 + index)));
    }

    /** In the board's units. */
    public long component(int index) {
        return layout.order().flip(word(tailStart() + 2 + Layout.WORD * index));
    }

    public long tieTime() {
        return Order.ASC.flip(word(layout.tupleLength()));
    }

    /** The member without the player. */
    public String value() {
        return member.substring(0, layout.prefixLength()) + member.substring(tailStart());
    }

    /** The bound just before this entry. */
    public String boundBefore() {
        return member.substring(0, tailStart());
    }

    /** The bound just after this entry. */
    public String boundAfter() {
        return boundBefore() + '\1';
    }

    /** The bound before all the entries that share this score and these subscores. */
    public String boundBeforeTies() {
        return member.substring(0, layout.tupleLength());
    }

    public String boundAfterTies() {
        return boundBeforeTies() + Layout.END;
    }

    /** The bound after all the entries that share this one's tieTime too. */
    public String boundAfterTieTime() {
        return member.substring(0, layout.prefixLength()) + Layout.END;
    }

    /** Whether its score, subscores and components are all 0. */
    public boolean isZero() {
        return score() == 0
                && IntStream.range(0, layout.subscores().size()).allMatch(i -> subscore(i) == 0)
                && IntStream.range(0, layout.components().size()).allMatch(i -> component(i) == 0);
    }

    public boolean hasSameNumbers(Entry other) {
        return tiesWith(other) && Objects.equals(componentsJson(), other.componentsJson());
    }

    public boolean tiesWith(Entry other) {
        return member.regionMatches(0, other.member, 0, layout.tupleLength());
    }

    public boolean isBefore(String bound) {
        return member.compareTo(bound) < 0;
    }

    /** The subscores as a JSON object; null on a board with none. */
    public @Nullable String subscoresJson() {
        return json(layout.subscores().size(), i -> layout.subscores().get(i).name() + "\":" + subscore(i));
    }

    /** The components as a JSON object; null on a board with none. */
    public @Nullable String componentsJson() {
        return json(
                layout.components().size(),
                i -> layout.components().get(i) + "\":" + Scores.format(component(i), layout.decimals()));
    }

    /** Names of subscores and components hold nothing that JSON escapes. */
    private static @Nullable String json(int size, IntFunction<String> field) {
        return size == 0
                ? null
                : IntStream.range(0, size).mapToObj(field).collect(Collectors.joining(",\"", "{\"", "}"));
    }

    @Override
    public int compareTo(Entry other) {
        return member.compareTo(other.member);
    }

    private int tailStart() {
        return member.length() - layout.tailLength();
    }

    private long word(int offset) {
        return Bytes.toLong(member, offset, Layout.WORD);
    }
}
