package leaderboard.bench.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import leaderboard.bench.load.ScratchFile;

/** Generated players with 14-byte ids, the same in every run. Their scores are uniform from 1 to {@code maxScore}. */
public record Players(int count, int maxScore) {
    public static Players spread(int count) {
        return new Players(count, 1_000_000);
    }

    public static Players tied(int count) {
        return new Players(count, 1);
    }

    /** Valid for numbers below a billion. */
    public static String id(int number) {
        return "user-" + Integer.toString(1_000_000_000 + number).substring(1);
    }

    public int score(int number) {
        return 1 + new SplittableRandom(number).nextInt(maxScore);
    }

    public int anyNumber() {
        return ThreadLocalRandom.current().nextInt(count);
    }

    public String anyId() {
        return id(anyNumber());
    }

    /** An import file, with the present time in an {@code at} column if it is dated. */
    public ScratchFile csv(boolean dated) {
        String end = dated ? "," + Instant.ofEpochMilli(System.currentTimeMillis()) + "\n" : "\n";
        return ScratchFile.of(out -> {
            out.write((dated ? "player,score,at\n" : "player,score\n").getBytes(UTF_8));
            for (int number = 0; number < count; number++) {
                out.write((id(number) + "," + score(number) + end).getBytes(UTF_8));
            }
        });
    }
}
