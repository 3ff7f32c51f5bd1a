package leaderboard.core.board;

import leaderboard.core.value.Json;
import tools.jackson.databind.JsonNode;

/**
 * What a game's boards share, its profiles and bans, is kept in a board of its own that takes no scores. It so gets shards, a
 * journal and rebuilds like any other. No caller can name that board, since its name has a colon.
 */
public final class Games {
    public static final String DEFAULT = "default";
    private static final String PREFIX = "game:";

    private Games() {}

    public static String boardOf(String game) {
        return PREFIX + Names.game(game);
    }

    public static String boardOf(Board member) {
        return PREFIX + member.definition().game();
    }

    public static boolean isGame(String board) {
        return board.startsWith(PREFIX);
    }

    public static JsonNode definition(String game) {
        return Json.object().put("game", game).set("cadences", Json.parse("{\"alltime\":{}}"));
    }
}
