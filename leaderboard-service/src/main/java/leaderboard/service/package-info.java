/** The use cases. Each takes the names that a caller sent, and none knows of HTTP. */
@NullMarked
package leaderboard.service;

import org.jspecify.annotations.NullMarked;
