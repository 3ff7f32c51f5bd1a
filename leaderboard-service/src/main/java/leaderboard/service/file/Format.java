package leaderboard.service.file;

/** The kinds of file. In lower case, each is its file name extension. */
public enum Format {
    NDJSON,
    CSV,
    XLSX
}
