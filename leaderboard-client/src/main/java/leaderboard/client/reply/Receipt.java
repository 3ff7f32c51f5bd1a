package leaderboard.client.reply;

import java.util.List;

/**
 * What a submission did in each period.
 *
 * @param duplicate the id had counted already, which is also so after a retry whose first reply was lost
 * @param partial some period was closed to it
 */
public record Receipt(String player, boolean duplicate, boolean partial, List<Change> periods) {}
