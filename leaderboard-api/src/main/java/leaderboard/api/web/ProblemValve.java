package leaderboard.api.web;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import leaderboard.core.value.Problem;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;

/** Words Tomcat's own refusals, such as of a malformed path, as problems rather than as an HTML page. */
final class ProblemValve extends ErrorReportValve {

    @Override
    protected void report(Request request, Response response, @Nullable Throwable throwable) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        Problem problem = Problems.ofStatus(response.getStatus());
        response.setStatus(Problems.status(problem.code()));
        response.setContentType(Problems.TYPE);
        try {
            Writer writer = response.getReporter();
            if (writer != null) {
                writer.write(new String(Problems.body(problem), StandardCharsets.UTF_8));
                response.finishResponse();
            }
        } catch (IOException e) {
            getContainer().getLogger().debug("The client left before its reply", e);
        }
    }
}
