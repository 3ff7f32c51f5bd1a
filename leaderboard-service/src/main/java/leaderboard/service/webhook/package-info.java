/** Posts events to the addresses that the configuration names. */
@NullMarked
package leaderboard.service.webhook;

import org.jspecify.annotations.NullMarked;
