package leaderboard.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/** Many readers of one stream, each of which remembers the last page that it got. */
public final class Watchers implements AutoCloseable {
    private final List<Thread> readers = new ArrayList<>();
    private final AtomicReferenceArray<String> pages;

    /** Returns once each has its first page. */
    public Watchers(Target target, String path, int count) {
        pages = new AtomicReferenceArray<>(Collections.nCopies(count, "").toArray(String[]::new));
        for (int i = 0; i < count; i++) {
            int number = i;
            readers.add(Thread.startVirtualThread(() -> read(target, path, number)));
        }
        secondsUntilAllSee("entries");
    }

    public double secondsUntilAllSee(String text) {
        return Waits.time(() -> Waits.until(
                "every stream has " + text,
                () -> IntStream.range(0, pages.length())
                        .allMatch(i -> pages.get(i).contains(text))));
    }

    /** A reply in HTTP/1.0 is not cut into chunks. */
    private void read(Target target, String path, int number) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), target.port())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.0\r\nAuthorization: Bearer " + target.key() + "\r\n\r\n")
                            .getBytes(UTF_8));
            var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("data:")) {
                    pages.set(number, line);
                }
            }
        } catch (IOException e) {
            pages.set(number, "");
        }
    }

    @Override
    public void close() {
        readers.forEach(Thread::interrupt);
    }
}
