package leaderboard.service.file;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an import did or, in a dry run, would do.
 *
 * @param rows those that state a score; the {@code skipped} ones are not among them
 * @param morePeriods the file has more periods than the list holds
 * @param sample null unless this is a dry run
 */
public record ImportResult(
        String id,
        long rows,
        long closed,
        long rejected,
        long skipped,
        boolean duplicate,
        List<String> ignoredColumns,
        List<PeriodResult> periods,
        @JsonInclude(Include.NON_DEFAULT) boolean morePeriods,
        @JsonInclude(Include.NON_NULL) @Nullable List<SampleRow> sample) {

    public record PeriodResult(String period, long applied, long closed) {}

    /** A row as it was understood. */
    @JsonInclude(Include.NON_EMPTY)
    public record SampleRow(
            String player,
            BigDecimal score,
            @Nullable String at,
            @Nullable String tieTime,
            Map<String, BigDecimal> subscores,
            @Nullable String component,
            Map<String, BigDecimal> components,
            @JsonRawValue @Nullable String metadata,
            @JsonRawValue @Nullable String groups) {}
}
