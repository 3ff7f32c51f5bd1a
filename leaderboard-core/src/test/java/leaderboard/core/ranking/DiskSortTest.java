package leaderboard.core.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import leaderboard.core.value.Bytes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskSortTest {
    /** The largest size fills more than two runs, and its repeats lie in different ones. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1000, 200_000})
    void sortsByteStringsOfAnyLength(int size) {
        Random random = new Random(size);
        List<String> values = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            byte[] bytes = new byte[random.nextInt(300)];
            random.nextBytes(bytes);
            values.add(i % 10 == 9 ? values.get(random.nextInt(i)) : Bytes.of(bytes));
        }
        List<String> sorted = new ArrayList<>();
        try (DiskSort sort = new DiskSort()) {
            values.forEach(sort::add);
            sort.sorted().forEachRemaining(sorted::add);
        }
        assertThat(Arrays.mismatch(sorted.toArray(), values.stream().sorted().toArray()))
                .as("the first difference")
                .isEqualTo(-1);
    }
}
