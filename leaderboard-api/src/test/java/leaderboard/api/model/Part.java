package leaderboard.api.model;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A component, or a score with its subscores, and what it remembers of its past.
 *
 * @param setAt the time of its latest set, or {@link Instant#MIN}
 * @param differedAt the latest time at which it is known to have held other numbers, or {@link Instant#MIN}
 */
record Part(List<Long> numbers, Instant since, boolean idle, Instant setAt, Instant differedAt) {
    static Part first(Score score, List<Long> sent, boolean idle) {
        return new Part(sent, score.at(), idle, score.operator().equals("set") ? score.at() : Instant.MIN, Instant.MIN);
    }

    boolean supersedes(Score score) {
        return score.operator().equals("set") && score.at().isBefore(setAt);
    }

    Part after(Score score, List<Long> sent, Comparator<List<Long>> order) {
        Instant at = score.at();
        boolean same = sent.equals(numbers);
        Part earlier = new Part(numbers, at.isBefore(since) ? at : since, idle, setAt, differedAt);
        if (score.operator().equals("increment")) {
            if (sent.stream().allMatch(number -> number == 0)) {
                return idle ? earlier : this;
            }
            List<Long> sum = IntStream.range(0, sent.size())
                    .mapToObj(i -> Math.addExact(numbers.get(i), sent.get(i)))
                    .toList();
            return new Part(sum, idle || at.isAfter(since) ? at : since, false, setAt, setAt);
        }
        if (score.operator().equals("best")) {
            return order.compare(sent, numbers) < 0 ? new Part(sent, at, false, setAt, setAt) : same ? earlier : this;
        }
        if (!supersedes(score)) {
            return same
                    ? new Part(numbers, since, idle, at, differedAt)
                    : new Part(sent, at, false, at, setAt.equals(Instant.MIN) ? since : setAt);
        }
        if (!at.isAfter(differedAt)) {
            return this;
        }
        return same ? earlier : new Part(numbers, at.isAfter(since) ? setAt : since, false, setAt, at);
    }
}
