package leaderboard.shard.order;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Scores;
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

    /** The key just before this entry. */
    public String keyBefore() {
        return member.substring(0, tailStart());
    }

    /** The key just after this entry. */
    public String keyAfter() {
        return keyBefore() + '\1';
    }

    /** The key before all the entries that share this score and these subscores. */
    public String keyBeforeTies() {
        return member.substring(0, layout.tupleLength());
    }

    public String keyAfterTies() {
        return keyBeforeTies() + Layout.END;
    }

    /** The key after all the entries that share this one's tieTime too. */
    public String keyAfterTieTime() {
        return member.substring(0, layout.prefixLength()) + Layout.END;
    }

    public boolean tiesWith(Entry other) {
        return member.regionMatches(0, other.member, 0, layout.tupleLength());
    }

    public boolean isBefore(String key) {
        return member.compareTo(key) < 0;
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
