/** Imports and exports, as CSV, NDJSON or workbooks, in memory that does not grow with the file. */
@NullMarked
package leaderboard.service.file;

import org.jspecify.annotations.NullMarked;
