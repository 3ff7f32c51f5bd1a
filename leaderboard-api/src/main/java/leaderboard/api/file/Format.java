package leaderboard.api.file;

/** The kinds of file. In lower case, each is its file name extension. */
enum Format {
    NDJSON,
    CSV,
    XLSX
}
