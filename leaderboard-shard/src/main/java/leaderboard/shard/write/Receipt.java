package leaderboard.shard.write;

import java.util.List;
import leaderboard.core.board.Board;
import leaderboard.core.period.Period;
import leaderboard.core.score.CheckedSubmission;
import leaderboard.core.score.Submission;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Unpacker;

/**
 * What is remembered of a submission that had an idempotency key, its {@code id}. It names no player, so erasure need not find it.
 *
 * @param fingerprint a digest of what a retry must repeat
 * @param cadences a bit for each cadence that the submission addressed
 * @param route the first two bytes of the player's routing hash, by which the receipt follows the player to another shard
 * @param windows four bits for the rolling windows that it addressed, by their place in the definition, and four for those that were closed to it
 * @param closed a bit for each cadence whose period was closed to it; the script adds the ones that it finds sealed
 */
public record Receipt(String fingerprint, long at, int cadences, int route, int windows, int closed) {
    /** The route of a receipt of format 1, which ends after its cadences. */
    public static final int NO_ROUTE = -1;

    private static final int FINGERPRINT_BYTES = 8;
    private static final int DIGEST_BYTES = 16;

    /** The field that a player's id is remembered under. */
    static String digest(PlayerId player, String id) {
        return Bytes.digest(player.bytes() + '\0' + Bytes.ofText(id), DIGEST_BYTES);
    }

    static Receipt of(Board board, CheckedSubmission checked) {
        Submission submission = checked.submission();
        int addressed = bits(checked.periods());
        String stated = checked.numbers().value(0) + submission.operator() + submission.at();
        return new Receipt(
                Bytes.digest(stated, FINGERPRINT_BYTES),
                submission.time(),
                addressed,
                (int) (submission.player().routingHash() >>> 16),
                windowBits(board, checked),
                addressed & ~bits(checked.open()));
    }

    private static int bits(List<Period> periods) {
        int bits = 0;
        for (Period period : periods) {
            bits |= period.cadence().bit();
        }
        return bits;
    }

    private static int windowBits(Board board, CheckedSubmission checked) {
        int bits = 0;
        for (Period period : checked.periods()) {
            if (period.isRolling()) {
                bits |= (checked.open().contains(period) ? 0x01 : 0x11)
                        << board.windows().periods().indexOf(period);
            }
        }
        return bits;
    }

    public static Receipt unpack(Unpacker in) {
        return new Receipt(
                in.take(FINGERPRINT_BYTES),
                in.number(Long.BYTES),
                in.letter(),
                in.hasMore() ? (int) in.number(2) : NO_ROUTE,
                in.hasMore() ? in.letter() : 0,
                in.hasMore() ? in.letter() : 0);
    }

    String pack() {
        return fingerprint
                + Bytes.ofLong(at)
                + (char) cadences
                + Bytes.ofNumber(route, 2)
                + (char) windows
                + (char) closed;
    }

    /** The periods of the original submission that the board still has. */
    List<Period> periods(Board board) {
        return periods(board, cadences, windows);
    }

    List<Period> closedPeriods(Board board) {
        return periods(board, closed, windows >> 4);
    }

    private List<Period> periods(Board board, int cadenceBits, int windowBits) {
        return board.periodsAt(at).stream()
                .filter(period -> period.isRolling()
                        ? (windowBits >> board.windows().periods().indexOf(period) & 1) != 0
                        : (cadenceBits & period.cadence().bit()) != 0)
                .toList();
    }
}
