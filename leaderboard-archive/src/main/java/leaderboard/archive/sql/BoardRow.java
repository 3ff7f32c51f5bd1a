package leaderboard.archive.sql;

import leaderboard.core.board.Board;
import leaderboard.core.board.DefinitionJson;
import leaderboard.core.board.PastRewards;
import leaderboard.core.board.Placement;
import leaderboard.core.value.Json;
import org.jspecify.annotations.Nullable;

/** A row of {@code board}. */
public record BoardRow(
        long id,
        String name,
        long version,
        String definition,
        long pausedUntil,
        long lostBefore,
        String state,
        @Nullable Long unsettledSince,
        @Nullable String pastRewards,
        int generation,
        @Nullable Integer shards) {

    public static BoardRow of(Board board, String state, long now) {
        return new BoardRow(
                board.incarnation(),
                board.name(),
                board.version(),
                DefinitionJson.write(board.name(), board.definition()).toString(),
                board.condition().pausedUntil(),
                board.condition().lostBefore(),
                state,
                now,
                board.pastRewards().toJson().toString(),
                board.placement().generation(),
                board.shards());
    }

    public Board toBoard() {
        return new Board(
                name,
                id,
                version,
                DefinitionJson.parse(name, Json.parse(definition)),
                new Board.Condition(
                        pausedUntil,
                        lostBefore,
                        pastRewards == null ? PastRewards.NONE : PastRewards.parse(Json.parse(pastRewards)),
                        shards == null ? null : new Placement(generation, shards)));
    }
}
