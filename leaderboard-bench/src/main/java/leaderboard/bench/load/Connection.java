package leaderboard.bench.load;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Locale;
import leaderboard.testkit.Ports;
import org.jspecify.annotations.Nullable;

/**
 * Just enough HTTP/1.1 to talk to Tomcat on the calling thread. The JDK's client hands each request between threads,
 * which on a small machine would take CPU from the server being measured.
 */
final class Connection implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofMinutes(30);

    private record Link(Socket socket, DataInputStream in) {}

    private final int port;
    private final byte[] buffer = new byte[16 * 1024];
    private @Nullable Link link;

    Connection(int port) {
        this.port = port;
    }

    /** Sends a request, copies the reply's body and returns its status. Connects first if need be. */
    int exchange(byte[] request, OutputStream body) throws IOException {
        if (link == null) {
            link = connect();
        }
        DataInputStream in = link.in();
        link.socket().getOutputStream().write(request);
        int status = Integer.parseInt(line(in), 9, 12, 10);
        int length = 0;
        boolean chunked = false;
        boolean last = false;
        for (String header = line(in); !header.isEmpty(); header = line(in)) {
            if (header.startsWith("content-length: ")) {
                length = Integer.parseInt(header.substring(header.indexOf(' ') + 1));
            }
            chunked |= header.equals("transfer-encoding: chunked");
            last |= header.equals("connection: close");
        }
        if (chunked) {
            do {
                length = Integer.parseInt(line(in), 16);
                copy(in, length, body);
                line(in);
            } while (length > 0);
        } else {
            copy(in, length, body);
        }
        if (last) {
            close();
        }
        return status;
    }

    @Override
    public void close() throws IOException {
        if (link != null) {
            link.socket().close();
            link = null;
        }
    }

    private Link connect() throws IOException {
        var socket = new Socket(InetAddress.ofLiteral(Ports.HOST), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) TIMEOUT.toMillis());
        return new Link(socket, new DataInputStream(new BufferedInputStream(socket.getInputStream())));
    }

    private void copy(DataInputStream in, int length, OutputStream out) throws IOException {
        for (int left = length; left > 0; left -= buffer.length) {
            int count = Math.min(left, buffer.length);
            in.readFully(buffer, 0, count);
            out.write(buffer, 0, count);
        }
    }

    private static String line(DataInputStream in) throws IOException {
        var line = new StringBuilder();
        for (int next = in.readUnsignedByte(); next != '\n'; next = in.readUnsignedByte()) {
            line.append((char) next);
        }
        return line.toString().strip().toLowerCase(Locale.ROOT);
    }
}
