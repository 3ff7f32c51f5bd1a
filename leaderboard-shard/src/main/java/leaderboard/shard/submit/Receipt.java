package leaderboard.shard.submit;

import java.util.List;
import java.util.Objects;
import leaderboard.shard.board.Board;
import leaderboard.shard.period.Period;
import leaderboard.shard.redis.Unpacker;
import leaderboard.shard.value.Bytes;
import leaderboard.shard.value.PlayerId;

/**
 * What is remembered of a submission that had an id. It names no player, so erasure need not find it.
 *
 * @param fingerprint a digest of what a retry must repeat
 * @param cadences a bit for each cadence that the submission addressed
 */
record Receipt(String fingerprint, long at, int cadences) {
    private static final int FINGERPRINT_BYTES = 8;
    private static final int DIGEST_BYTES = 16;

    /** The field that a player's id is remembered under. */
    static String digest(PlayerId player, String id) {
        return Bytes.digest(player.bytes() + '\0' + Bytes.ofText(id), DIGEST_BYTES);
    }

    /** @param numbers the submission's stored value with a tieTime of 0 */
    static Receipt of(Submission submission, String numbers, List<Period> periods) {
        int cadences = 0;
        for (Period period : periods) {
            cadences |= 1 << period.cadence().number();
        }
        String stated = numbers + submission.operator() + submission.at();
        return new Receipt(Bytes.digest(stated, FINGERPRINT_BYTES), submission.time(), cadences);
    }

    static Receipt unpack(Unpacker in) {
        return new Receipt(in.take(FINGERPRINT_BYTES), in.number(Long.BYTES), in.letter());
    }

    String pack() {
        return fingerprint + Bytes.ofLong(at) + (char) cadences;
    }

    /** The periods of the original submission that the board still has. */
    List<Period> periods(Board board) {
        return board.definition().cadences().keySet().stream()
                .filter(cadence -> (cadences >> cadence.number() & 1) == 1)
                .map(cadence -> board.calendar().at(cadence, at))
                .filter(Objects::nonNull)
                .toList();
    }
}
