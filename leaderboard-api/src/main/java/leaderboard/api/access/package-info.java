/** Keys, and what each may do. */
@NullMarked
package leaderboard.api.access;

import org.jspecify.annotations.NullMarked;
