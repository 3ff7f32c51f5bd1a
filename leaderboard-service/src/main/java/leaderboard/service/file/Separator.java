package leaderboard.service.file;

/** What stands between the cells of a CSV file. */
enum Separator {
    COMMA(','),
    SEMICOLON(';'),
    TAB('\t');

    final char sign;

    Separator(char sign) {
        this.sign = sign;
    }
}
