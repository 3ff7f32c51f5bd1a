/** Groups of players, such as regions and guilds, within which a period is ranked too. */
@NullMarked
package leaderboard.core.group;

import org.jspecify.annotations.NullMarked;
