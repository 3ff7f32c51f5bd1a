package leaderboard.api.file;

import java.util.Comparator;
import java.util.List;
import leaderboard.core.value.Problem;
import leaderboard.service.file.Format;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** The formats as HTTP names them. */
final class MediaTypes {
    private static final String CSV = "text/csv";
    private static final String NDJSON = "application/x-ndjson";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final String CHOICES = CSV + ", " + NDJSON + " or " + XLSX;

    private MediaTypes() {}

    static Format sent(String contentType) {
        return switch (contentType) {
            case CSV, "text/tab-separated-values" -> Format.CSV;
            case NDJSON -> Format.NDJSON;
            case XLSX -> Format.XLSX;
            default ->
                throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                        "Content-Type must be " + CHOICES + ", not " + Problem.quote(contentType));
        };
    }

    /** The format that an {@code Accept} header prefers; NDJSON when it leaves the choice open. */
    static Format accepted(@Nullable String accept) {
        if (accept == null || accept.isBlank()) {
            return Format.NDJSON;
        }
        List<MediaType> ranges;
        try {
            ranges = MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException e) {
            throw Problem.invalid("Accept must be a list of media types, not " + Problem.quote(accept));
        }
        Format best = Format.NDJSON;
        for (Format format : Format.values()) {
            best = preference(format, ranges) > preference(best, ranges) ? format : best;
        }
        if (preference(best, ranges) == 0) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "Accept must allow " + CHOICES + ", not only " + Problem.quote(accept));
        }
        return best;
    }

    /** The weight of the most exact range that matches. A wildcard gives way to a named type of the same weight. */
    private static double preference(Format format, List<MediaType> ranges) {
        return ranges.stream()
                .filter(range -> range.includes(MediaType.valueOf(contentType(format))))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(range -> range.getQualityValue() * (range.isConcrete() ? 1 : 0.9999))
                .orElse(0.0);
    }

    static String contentType(Format format) {
        return switch (format) {
            case CSV -> CSV + ";charset=UTF-8";
            case NDJSON -> NDJSON;
            case XLSX -> XLSX;
        };
    }
}
