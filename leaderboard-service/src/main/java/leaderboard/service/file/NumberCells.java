package leaderboard.service.file;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** Reads a text cell with each decimal mark that the file may use, and takes the result if there is only one. */
final class NumberCells {
    private static final int MAX_LENGTH = 60;
    private static final Pattern EXPONENT = Pattern.compile("[-+]?\\d\\d?");
    private static final Pattern ROUNDED = Pattern.compile("[-+]?\\d+([.,]\\d*)?[eE]\\+?\\d+");

    /** The decimal mark. The other one, a space or an apostrophe may group thousands. */
    enum Mark {
        POINT('.'),
        COMMA(',');

        private final char sign;

        Mark(char sign) {
            this.sign = sign;
        }
    }

    private final boolean commaSeparated;
    private final @Nullable Mark stated;

    NumberCells(boolean commaSeparated, @Nullable Mark stated) {
        this.commaSeparated = commaSeparated;
        this.stated = stated;
    }

    BigDecimal parse(String field, String cell) {
        if (stated != null) {
            BigDecimal number = read(cell, stated);
            if (number == null) {
                throw unreadable(field, cell);
            }
            return number;
        }
        BigDecimal point = read(cell, Mark.POINT);
        if (point != null && cell.indexOf(',') < 0 && (commaSeparated || cell.indexOf('.') < 0)) {
            return point;
        }
        BigDecimal comma = read(cell, Mark.COMMA);
        if (point != null && comma != null) {
            throw Problem.invalid(field + " " + Problem.quote(cell) + " is ambiguous: it is " + point.toPlainString()
                    + " with ?decimal=point and " + comma.toPlainString() + " with ?decimal=comma; send one of them");
        }
        if (point != null) {
            return point;
        }
        if (comma == null) {
            throw unreadable(field, cell);
        }
        if (commaSeparated) {
            throw Problem.invalid(
                    field + " " + Problem.quote(cell) + " is a number only with a decimal comma, in a file"
                            + " that commas separate; send ?decimal=comma if that is meant");
        }
        return comma;
    }

    private Problem unreadable(String field, String cell) {
        if (ROUNDED.matcher(cell).matches()) {
            return Problem.invalid(field + " " + Problem.quote(cell) + " is in scientific notation, to which"
                    + " spreadsheets round long numbers; format the column to show every digit and save it again");
        }
        return Problem.invalid(field + " must be a number such as 12 or -0" + (stated == Mark.COMMA ? ',' : '.')
                + "5, with no unit, not " + Problem.quote(cell));
    }

    /** Null when the cell is no number under this mark. */
    private static @Nullable BigDecimal read(String cell, Mark mark) {
        if (cell.length() > MAX_LENGTH) {
            return null;
        }
        boolean negative = cell.charAt(0) == '-' || cell.charAt(0) == '−';
        char[] digits = new char[cell.length() + 1];
        digits[0] = negative ? '-' : '+';
        int count = 0;
        int whole = -1;
        int group = 0;
        boolean grouped = false;
        int exponent = 0;
        for (int i = negative || cell.charAt(0) == '+' ? 1 : 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            if (c >= '0' && c <= '9') {
                digits[++count] = c;
                group += whole < 0 ? 1 : 0;
            } else if (whole < 0 && c == mark.sign) {
                whole = count;
            } else if (whole < 0
                    && isGrouping(c)
                    && (grouped ? group == 3 : group >= 1 && group <= 3 && digits[1] != '0')) {
                grouped = true;
                group = 0;
            } else if ((c == 'e' || c == 'E')
                    && EXPONENT.matcher(cell).region(i + 1, cell.length()).matches()) {
                exponent = Integer.parseInt(cell.substring(i + 1));
                break;
            } else {
                return null;
            }
        }
        int scale = (whole < 0 ? 0 : count - whole) - exponent;
        // Below zero, the exponent stands for digits that the cell does not give.
        if (count == 0 || scale < 0 || (grouped && group != 3)) {
            return null;
        }
        return new BigDecimal(digits, 0, count + 1).scaleByPowerOfTen(-scale);
    }

    private static boolean isGrouping(char c) {
        return c == ',' || c == '.' || c == '\'' || c == '’' || Character.isSpaceChar(c);
    }
}
