package leaderboard.core.ranking;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;

/** A k-way merge of sorted runs through a heap. */
public final class Merge<T> implements Iterator<T> {
    private final PriorityQueue<Head<T>> heads;

    private static final class Head<T> {
        final Iterator<T> run;
        T value;

        Head(Iterator<T> run) {
            this.run = run;
            this.value = run.next();
        }
    }

    public Merge(List<Iterator<T>> runs, Comparator<T> order) {
        heads = new PriorityQueue<>(Math.max(1, runs.size()), (one, other) -> order.compare(one.value, other.value));
        for (Iterator<T> run : runs) {
            if (run.hasNext()) {
                heads.add(new Head<>(run));
            }
        }
    }

    @Override
    public boolean hasNext() {
        return !heads.isEmpty();
    }

    @Override
    public T next() {
        Head<T> head = heads.remove();
        T value = head.value;
        if (head.run.hasNext()) {
            head.value = head.run.next();
            heads.add(head);
        }
        return value;
    }
}
