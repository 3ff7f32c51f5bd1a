/** The background work. Quartz only wakes each sweep; what is to be done is read from the stores. */
@NullMarked
package leaderboard.archive.job;

import org.jspecify.annotations.NullMarked;
