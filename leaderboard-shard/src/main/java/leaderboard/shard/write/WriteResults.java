package leaderboard.shard.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import leaderboard.core.board.Board;
import leaderboard.core.board.RateLimit;
import leaderboard.core.order.Entry;
import leaderboard.core.order.Layout;
import leaderboard.core.period.Period;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.core.value.Unpacker;

/** Unpacks what {@code write.lua} says of each write, in order. */
record WriteResults(Board board, Unpacker in, long nowMillis) {
    Outcome next(Write write) {
        char letter = in.letter();
        if (letter == 'k') {
            return taken(write);
        }
        if (letter == 'd') {
            Receipt original = Receipt.unpack(new Unpacker(in.take(in.letter())));
            return original.fingerprint()
                            .equals(Objects.requireNonNull(write.receipt()).fingerprint())
                    ? new Outcome.Duplicate(
                            board, write.submission().player(), original.periods(board), original.closedPeriods(board))
                    : new Outcome.Failed(Problem.Code.ID_REUSED.because("This id was used for the player with another"
                            + " score, subscores, component, operator or at; give each submission its own id"));
        }
        return new Outcome.Failed(write.refusal() == null ? refusal(letter, write) : write.refusal());
    }

    private Problem refusal(char letter, Write write) {
        RateLimit limit = board.definition().rateLimit();
        return switch (letter) {
            case 'b' -> Problem.Code.PLAYER_BANNED.because("The player is banned from this board");
            case 'l' -> limit.exceeded("submissions", limit.submissions(), nowMillis);
            case 'o' ->
                Problem.Code.SCORE_OUT_OF_RANGE.because(
                        "score would take a total out of the 64-bit range, so no period was changed");
            default ->
                Problem.Code.PERIOD_CLOSED.because("No period takes a score at "
                        + Times.format(write.submission().time()) + ": "
                        + (write.periods().isEmpty()
                                ? "it is in no season"
                                : write.periods().stream().map(Period::name).toList() + " closed"));
        };
    }

    private Outcome taken(Write write) {
        Layout layout = board.layout();
        PlayerId player = write.submission().player();
        List<Outcome.Change> changes = new ArrayList<>(write.periods().size());
        for (Period period : write.periods()) {
            char letter = write.kind().open().contains(period) ? in.letter() : 'c';
            Entry old = letter == 'a' ? layout.entry(player, in.take(layout.valueLength())) : null;
            Entry entry = letter == 'c' ? null : layout.entry(player, in.take(layout.valueLength()));
            changes.add(
                    switch (letter) {
                        case 'c' -> new Outcome.Change(period, Outcome.Status.CLOSED, null, null);
                        case 'u' -> new Outcome.Change(period, Outcome.Status.UNCHANGED, entry, entry);
                        default -> new Outcome.Change(period, Outcome.Status.APPLIED, entry, old);
                    });
        }
        return new Outcome.Taken(board, player, changes);
    }
}
