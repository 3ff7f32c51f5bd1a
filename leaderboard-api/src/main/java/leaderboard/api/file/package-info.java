/** The routes that import and export files. */
@NullMarked
package leaderboard.api.file;

import org.jspecify.annotations.NullMarked;
