/** Players' groups, the groups' totals, and leagues. */
@NullMarked
package leaderboard.service.group;

import org.jspecify.annotations.NullMarked;
