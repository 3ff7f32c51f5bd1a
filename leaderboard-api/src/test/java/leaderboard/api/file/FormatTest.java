package leaderboard.api.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                 | NDJSON
            */*                                  | NDJSON
            text/csv; charset=utf-8              | CSV
            text/*                               | CSV
            text/csv, */*                        | CSV
            text/csv;q=0.5, application/x-ndjson | NDJSON
            application/x-ndjson;q=0, */*        | CSV
            """)
    void followsAccept(String accept, Format format) {
        assertThat(Format.accepted(accept)).isEqualTo(format);
    }

    @Test
    void namesTheChoicesWhenNeitherIsAccepted() {
        assertThatThrownBy(() -> Format.accepted("image/png")).hasMessageContaining("text/csv or application/x-ndjson");
    }
}
