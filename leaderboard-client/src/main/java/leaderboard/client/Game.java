package leaderboard.client;

import java.util.List;
import leaderboard.client.reply.GamePlayer;

/** The boards that share their players. */
public final class Game {
    private final Transport transport;
    private final String path;

    Game(Transport transport, String name) {
        this.transport = transport;
        this.path = "/games" + Call.segment(name);
    }

    /** The player's profile and current entries on these boards, or on all of the game's if the list is empty. */
    public GamePlayer player(String player, List<String> boards, ReadOption... options) {
        Call call = Call.get(playerPath(player)).options(options);
        boards.forEach(board -> call.query("boards", board));
        return transport.read(call, GamePlayer.class);
    }

    /** It shows on every board of the game where the player has no other. */
    public Profile profile(String player) {
        return new Profile(transport, playerPath(player));
    }

    private String playerPath(String player) {
        return path + "/players" + Call.segment(player);
    }
}
