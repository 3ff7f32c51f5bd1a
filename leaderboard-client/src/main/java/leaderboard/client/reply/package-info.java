/** What the service answers. Scores are exact, and a list or a map that a reply leaves out is empty. */
@NullMarked
package leaderboard.client.reply;

import org.jspecify.annotations.NullMarked;
