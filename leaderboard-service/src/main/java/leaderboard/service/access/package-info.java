/** API keys and the audit trail. */
@NullMarked
package leaderboard.service.access;

import org.jspecify.annotations.NullMarked;
