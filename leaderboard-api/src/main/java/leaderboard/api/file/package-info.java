/** Imports and exports, as CSV or NDJSON, in memory that does not grow with the file. */
@NullMarked
package leaderboard.api.file;

import org.jspecify.annotations.NullMarked;
