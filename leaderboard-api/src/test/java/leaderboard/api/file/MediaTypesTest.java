package leaderboard.api.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import leaderboard.service.file.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MediaTypesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                 | NDJSON
            */*                                  | NDJSON
            text/csv; charset=utf-8              | CSV
            text/*                               | CSV
            text/csv, */*                        | CSV
            text/csv;q=0.5, application/x-ndjson | NDJSON
            application/x-ndjson;q=0, */*        | CSV
            application/*                        | NDJSON
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet, */* | XLSX
            """)
    void followsAccept(String accept, Format format) {
        assertThat(MediaTypes.accepted(accept)).isEqualTo(format);
    }

    @Test
    void namesTheChoicesWhenNoneIsAccepted() {
        assertThatThrownBy(() -> MediaTypes.accepted("image/png"))
                .hasMessageContaining("text/csv, application/x-ndjson");
    }
}
