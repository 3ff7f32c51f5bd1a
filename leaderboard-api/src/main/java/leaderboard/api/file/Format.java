package leaderboard.api.file;

import java.util.Comparator;
import java.util.List;
import leaderboard.shard.value.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;

/** The kinds of file. */
enum Format {
    NDJSON("application/x-ndjson"),
    CSV("text/csv");

    private static final String CHOICES = "text/csv or application/x-ndjson";

    private final String type;

    Format(String type) {
        this.type = type;
    }

    static Format sent(String contentType) {
        return switch (contentType) {
            case "text/csv", "text/tab-separated-values" -> CSV;
            case "application/x-ndjson" -> NDJSON;
            default ->
                throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                        "Content-Type must be " + CHOICES + ", not " + Problem.quote(contentType));
        };
    }

    /** The format that an {@code Accept} header prefers; NDJSON when it leaves the choice open. */
    static Format accepted(@Nullable String accept) {
        if (accept == null || accept.isBlank()) {
            return NDJSON;
        }
        List<MediaType> ranges;
        try {
            ranges = MediaType.parseMediaTypes(accept);
        } catch (InvalidMediaTypeException e) {
            throw Problem.invalid("Accept must be a list of media types, not " + Problem.quote(accept));
        }
        double csv = CSV.preference(ranges);
        double ndjson = NDJSON.preference(ranges);
        if (csv == 0 && ndjson == 0) {
            throw Problem.Code.UNSUPPORTED_MEDIA_TYPE.because(
                    "Accept must allow " + CHOICES + ", not only " + Problem.quote(accept));
        }
        return csv > ndjson ? CSV : NDJSON;
    }

    /** The weight of the most exact range that matches. A wildcard gives way to a named type of the same weight. */
    private double preference(List<MediaType> ranges) {
        return ranges.stream()
                .filter(range -> range.includes(MediaType.valueOf(type)))
                .min(Comparator.comparing(MediaType::isWildcardType).thenComparing(MediaType::isWildcardSubtype))
                .map(range -> range.getQualityValue() * (range.isConcrete() ? 1 : 0.9999))
                .orElse(0.0);
    }

    String contentType() {
        return this == CSV ? type + ";charset=UTF-8" : type;
    }
}
