package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import leaderboard.core.group.Memberships;
import leaderboard.core.score.Submission;
import leaderboard.core.value.PlayerId;
import org.junit.jupiter.api.Test;

class SpoolTest {
    private final Random random = new Random(5);

    @Test
    void givesBackEveryRowInOrder() {
        List<Row> rows = Stream.generate(this::row).limit(5000).toList();
        try (Spool spool = new Spool(Sample.board("{\"decimals\": 2, \"components\": [\"a\", \"b\"]}")
                .layout())) {
            rows.forEach(spool::add);
            spool.rewind();
            assertThat(spool.take()).isEqualTo(rows.getFirst());
            spool.rewind();
            assertThat(Stream.generate(spool::take).limit(spool.rows()).toList())
                    .isEqualTo(rows);
        }
    }

    private Row row() {
        BigDecimal score = BigDecimal.valueOf(random.nextLong(), 2);
        boolean whole = random.nextBoolean();
        return new Row(
                PlayerId.parse("é".repeat(1 + random.nextInt(64))),
                score,
                random.nextBoolean() ? null : random.nextLong(),
                new Submission.Extras(
                        null,
                        Map.of(),
                        whole ? null : "b",
                        whole ? Map.of("a", score) : Map.of(),
                        random.nextBoolean() ? null : random.nextLong(),
                        random.nextBoolean() ? null : "{\"m\":\"" + "ü".repeat(random.nextInt(500)) + "\"}",
                        null,
                        random.nextBoolean() ? Memberships.NONE : Memberships.of(Map.of("guild", "öwls"))));
    }
}
