/** Watches the stores in the background. Gauges read what the last run found, so a scrape asks no store anything. */
@NullMarked
package leaderboard.api.monitor;

import org.jspecify.annotations.NullMarked;
