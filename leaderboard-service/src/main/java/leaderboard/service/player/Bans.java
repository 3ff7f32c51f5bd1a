package leaderboard.service.player;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import leaderboard.core.board.Ban;
import leaderboard.core.board.Board;
import leaderboard.core.board.Games;
import leaderboard.core.job.JobFailureBackoff;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import leaderboard.service.board.Boards;
import leaderboard.service.board.GameBans;
import leaderboard.service.board.StoreFailures;
import leaderboard.shard.LiveBoard;
import leaderboard.shard.catalog.BanReviews;
import leaderboard.shard.player.LiveBans;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Bans from a board, or from a game through {@linkplain Games its board}. They need only Redis, and every call is safe to repeat. */
@Component
public final class Bans {
    /** After this long, the job takes a ban from a game for one that a crash has cut short. */
    private static final long UNFINISHED_AFTER = 5 * Times.SECOND;

    private final Boards boards;
    private final GameBans gameBans;
    private final BanReviews reviews;
    private final JobFailureBackoff backoff;
    private final Clock clock;

    Bans(Boards boards, GameBans gameBans, BanReviews reviews, JobFailureBackoff backoff, Clock clock) {
        this.boards = boards;
        this.gameBans = gameBans;
        this.reviews = reviews;
        this.backoff = backoff;
        this.clock = clock;
    }

    /** A player's ban. The note is the board's own if it has one, and {@code game} is set while the player is banned from that too. */
    public record Found(PlayerId player, Ban note, @Nullable String game) {}

    public record Hidden(String board, Period period, Entry entry) {}

    /** Returns the ban as it was made. */
    public Found ban(String board, PlayerId player, @Nullable String reason, @Nullable Long until, String by) {
        long now = Times.now(clock);
        if (until != null && until <= now) {
            throw Problem.invalid("until must be in the future; to end a ban now, DELETE it");
        }
        Ban note = new Ban(reason, until, by, now);
        change(board, live -> {
            if (until != null) {
                reviews.scheduleBy(board, until);
            }
            LiveBans.Begun begun = live.bans().begin(Ban.Scope.BOARD, Map.of(player, Optional.of(note)));
            if (until != null) {
                // A review that ran in between has not seen the ban.
                reviews.scheduleBy(board, until);
            }
            return begun;
        });
        return new Found(player, note, null);
    }

    public void lift(String board, PlayerId player) {
        change(board, live -> {
            if (live.bans().notes(Ban.Scope.BOARD, List.of(player)).isEmpty()
                    && !live.bans().notes(Ban.Scope.GAME, List.of(player)).isEmpty()) {
                throw Problem.Code.BOARD_CONFLICT.because(
                        "The player is banned from the whole game; lift that at /v1/games/"
                                + live.board().definition().game() + "/bans");
            }
            return live.bans().begin(Ban.Scope.BOARD, Map.of(player, Optional.empty()));
        });
    }

    private void change(String board, Function<LiveBoard, LiveBans.Begun> begin) {
        boards.run(board, live -> {
            if (Games.isGame(board)) {
                reviews.scheduleBy(board, Times.now(clock) + UNFINISHED_AFTER);
            }
            LiveBans.Begun begun = begin.apply(live);
            StoreFailures.afterPartialChange(() -> finish(live.board(), begun));
        });
    }

    private void finish(Board board, LiveBans.Begun begun) {
        if (Games.isGame(board.name()) && !begun.changes().isEmpty()) {
            gameBans.spread(
                    board.definition().game(), List.copyOf(begun.changes().keySet()));
        }
        boards.handle(board).run(live -> live.bans().finish(begun));
    }

    /** Lifts the bans that have ended, and finishes those that were cut short. */
    public void review() {
        long now = Times.now(clock);
        for (String name : boards.retrying(_ -> reviews.due(now))) {
            backoff.attempt("bans", name, () -> {
                boards.find(name).ifPresent(board -> {
                    boards.run(name, live -> live.bans().beginEnded(now));
                    finish(board, boards.call(name, live -> live.bans().pending()));
                });
                boards.retrying(_ -> {
                    reviews.remove(name);
                    return true;
                });
                schedule(name);
            });
        }
    }

    /** Enters the board's next review, if it needs one. */
    public void schedule(String board) {
        boards.run(board, live -> {
            live.bans().nextEnd().ifPresent(end -> reviews.scheduleBy(board, end));
            if (Games.isGame(board) && !live.bans().pending().changes().isEmpty()) {
                reviews.scheduleBy(board, Times.now(clock) + UNFINISHED_AFTER);
            }
        });
    }

    public Optional<Found> find(String board, PlayerId player) {
        return boards.call(
                board,
                live -> live.bans().isBanned(player)
                        ? Optional.of(describe(live, List.of(player)).getFirst())
                        : Optional.<Found>empty());
    }

    /** Up to {@code limit} bans in the byte order of their players, after the given id. */
    public List<Found> list(String board, String after, int limit) {
        return boards.call(board, live -> describe(live, live.bans().list(after, limit)));
    }

    public long count(String board) {
        return boards.call(board, live -> live.bans().count());
    }

    /** The player's entries that bans hide on these boards. */
    public List<Hidden> hidden(List<String> names, PlayerId player) {
        return names.stream()
                .flatMap(name -> boards.call(name, live -> live.bans().hiddenOf(player)).entrySet().stream()
                        .map(one -> new Hidden(name, one.getKey(), one.getValue())))
                .toList();
    }

    private static List<Found> describe(LiveBoard live, List<PlayerId> players) {
        Map<PlayerId, Ban> own = live.bans().notes(Ban.Scope.BOARD, players);
        Map<PlayerId, Ban> ofGame = live.bans().notes(Ban.Scope.GAME, players);
        return players.stream()
                .map(player -> new Found(
                        player,
                        own.getOrDefault(player, ofGame.getOrDefault(player, Ban.UNEXPLAINED)),
                        ofGame.containsKey(player) ? live.board().definition().game() : null))
                .toList();
    }
}
