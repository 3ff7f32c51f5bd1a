/** API keys and the audit trail. */
@NullMarked
package leaderboard.archive.access;

import org.jspecify.annotations.NullMarked;
