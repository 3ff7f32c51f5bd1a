package leaderboard.bench;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Players;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The sizes and switches that suites share. */
final class Options {
    @Option(names = "--players", description = "Players on a board (1000000).")
    int players = 1_000_000;

    @Option(names = "--small", description = "Players on the small boards of routes (1000).")
    int small = 1_000;

    @Option(
            names = "--large",
            description =
                    "Players on the large board of scale, files and journal (10000000). trim starts from half as many.")
    int large = 10_000_000;

    @Option(names = "--boards", description = "Small boards in shapes (5000).")
    int boards = 5_000;

    @Option(names = "--shards", description = "Shards of a board (10).")
    int shards = 10;

    @Option(
            names = "--rate",
            description = "Requests/s of the writes beside main's top 100, and of the reads beside trim (2000).")
    int rate = 2_000;

    @Option(names = "--heap", paramLabel = "SIZE", description = "The service's heap for archiving and files (256m).")
    String heap = "256m";

    @Option(
            names = "--jvm",
            paramLabel = "FLAG",
            description =
                    "A further JVM flag for the service; may be repeated. Give files absolute paths: --jvm=-XX:StartFlightRecording=filename=/tmp/service-%%p.jfr")
    List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--default-mysql", description = "Leaves MySQL its binary log and its default size of redo log.")
    boolean defaultMySql;

    @Option(
            names = "--without",
            paramLabel = "JAR",
            description = "A build of the service from before the journal, for journal to compare with.")
    @Nullable
    Path without;

    @Option(names = "--connections", description = "wrk's connections (64; routes uses 1 and 512).")
    private @Nullable Integer connections;

    @Option(
            names = "--seconds",
            description = "Length of one run, and of its warm-up (1 to 8, by suite; 10 at a fixed rate; 60 idle).")
    private @Nullable Integer seconds;

    @Option(
            names = "--rounds",
            description = "Runs per row, of which the median is shown (3; main and live use 5, routes 1).")
    private @Nullable Integer rounds;

    @Option(
            names = "--rows",
            paramLabel = "REGEX",
            description = "Only the rows whose name holds a match, in any letter case.")
    private Pattern rows = Pattern.compile("");

    /** Reads every number on the command line. */
    static final ITypeConverter<Integer> COUNT = text -> {
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 999999999");
        }
        return Integer.valueOf(text);
    };

    Stack.Settings stack() {
        return new Stack.Settings(jvmFlags, defaultMySql);
    }

    boolean wants(String row) {
        return Pattern.compile(rows.pattern(), Pattern.CASE_INSENSITIVE)
                .matcher(row)
                .find();
    }

    Shape shape(int count) {
        return new Shape(Players.spread(count), shards);
    }

    int seconds(int byDefault) {
        return requireNonNullElse(seconds, byDefault);
    }

    Wrk wrk(int defaultSeconds) {
        return wrk(64, defaultSeconds, 3);
    }

    Wrk wrk(int defaultConnections, int defaultSeconds, int defaultRounds) {
        return new Wrk(
                requireNonNullElse(connections, defaultConnections),
                seconds(defaultSeconds),
                requireNonNullElse(rounds, defaultRounds));
    }
}
