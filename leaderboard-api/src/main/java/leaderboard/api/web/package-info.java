/** What every route shares: admission, strict parsing of requests, and replies. */
@NullMarked
package leaderboard.api.web;

import org.jspecify.annotations.NullMarked;
