/** Routes for API keys and the audit trail. */
@NullMarked
package leaderboard.api.admin;

import org.jspecify.annotations.NullMarked;
