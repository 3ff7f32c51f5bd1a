/** Watches the stores in the background. Gauges read what the last run found, so a scrape asks no store anything. */
@NullMarked
package leaderboard.service.monitor;

import org.jspecify.annotations.NullMarked;
