package leaderboard.client.reply;

import java.util.List;
import java.util.Map;

/** A player's profile and current entries across the boards of a game. */
public record GamePlayer(Map<String, Object> profile, List<OnBoard> boards) {
    public record OnBoard(String board, List<Standing> periods) {}
}
