package leaderboard.api.web;

import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import leaderboard.core.value.ScratchFile;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A reply of any size. All but its end waits on disk, so it holds no memory however slowly it is read. */
final class LargeReply extends OutputStream {
    private static final Logger LOG = LoggerFactory.getLogger(LargeReply.class);
    private static final int IN_MEMORY = 128 << 10;

    private final ByteArrayOutputStream end = new ByteArrayOutputStream();
    private @Nullable FileChannel file;

    @Override
    public void write(int value) {
        end.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        end.write(bytes, offset, length);
        if (end.size() > IN_MEMORY) {
            file = file == null ? ScratchFile.open() : file;
            end.writeTo(Channels.newOutputStream(file));
            end.reset();
        }
    }

    /** Call it once, whatever happens: it also frees the file. */
    void send(HttpServletResponse response) {
        try (FileChannel start = file) {
            response.setContentType("application/json");
            response.setContentLengthLong(end.size() + (start == null ? 0 : start.size()));
            if (start != null) {
                Channels.newInputStream(start.position(0)).transferTo(response.getOutputStream());
            }
            end.writeTo(response.getOutputStream());
        } catch (IOException e) {
            LOG.debug("The client left before its reply", e);
        }
    }
}
