package leaderboard.bench.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyEndTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200 \r\nContent-Length: 10\r\nDate: today\r\n\r\n{\"rank\":0}",
                "HTTP/1.1 200 \r\nTransfer-Encoding: chunked\r\n\r\n9\r\n{\"rank\":0\r\n1\r\n}\r\n0\r\n\r\n",
                "HTTP/1.1 503 \r\ncontent-length: 2\r\n\r\n{}"
            })
    void theEndIsFoundHoweverTheReplyIsCut(String reply) {
        byte[] bytes = reply.getBytes(US_ASCII);
        for (int size = 1; size <= bytes.length; size++) {
            var end = new ReplyEnd();
            for (int at = 0; at < bytes.length; at += size) {
                assertThat(end.isReachedWith(bytes, at, Math.min(size, bytes.length - at)))
                        .isEqualTo(at + size >= bytes.length);
            }
            assertThat(end.isSuccess()).isEqualTo(reply.contains(" 200 "));
        }
    }
}
