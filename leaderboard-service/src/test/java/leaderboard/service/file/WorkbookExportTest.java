package leaderboard.service.file;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import leaderboard.core.ranking.EntryStream;
import leaderboard.core.value.Problem;
import org.junit.jupiter.api.Test;

class WorkbookExportTest {
    @Test
    void endsAtASheetsLastRow() {
        WorkbookExport.checkFits(1_048_575);
        assertThatThrownBy(() -> WorkbookExport.checkFits(1_048_576)).hasMessageContaining("Accept: text/csv");
    }

    @Test
    void passesOnAFailureOfTheBoard() {
        WorkbookExport export = new WorkbookExport(Sample.BOARD.layout(), List.of(), 1);
        Problem gone = Problem.Code.BOARD_NOT_FOUND.because("Deleted");
        assertThatThrownBy(() -> export.write(
                        Stream.<EntryStream.Chunk>generate(() -> {
                                    throw gone;
                                })
                                .iterator(),
                        OutputStream.nullOutputStream()))
                .isSameAs(gone);
    }
}
