package leaderboard.bench;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(name = "./dev bench", sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 110, description = """
                Starts its own Redis, MySQL and service on loopback, and prints Markdown tables.
                Exits with 1 if a request failed; a missed target is only shown.

                  main     the core operations beside a plain baseline, archiving and memory (the default)
                  routes   every other route, live and archived, small and large, on 1 and 512 connections
                  shapes   from 1 to 64 shards, a board-wide tie, a single busy player, many small boards
                  scale    point reads, writes and archiving at --players and at --large
                  trim     trimming to --players while another board is read, then archiving
                  files    import and export at --players and at --large, beside Redis's own rate
                  cluster  three masters with a replica each, beside a single server
                  latency  half of the peak at a fixed arrival rate: quiet, in a log rewrite, a snapshot, an archive and a reshard
                  soak     an hour of mixed load with minutely periods and a rolling window, and what the stores then hold
                  journal  what the journal costs submissions and imports; snapshots, rebuilds and a change of shards
                  live     what a rolling window costs, a step leaving it, and how soon 2,000 streams see a change
                  corrections  listing and voiding in a journal of --large rows, amending, and a home screen
                  groups   submissions and ranks with few and many groups, and the end of a league's period
                  client   the Java client's batching, submissions and ranks, beside a bare HTTP client
                """)
public final class Bench implements Callable<Integer> {
    enum Suite {
        MAIN,
        ROUTES,
        SHAPES,
        SCALE,
        TRIM,
        FILES,
        CLUSTER,
        LATENCY,
        SOAK,
        JOURNAL,
        CORRECTIONS,
        LIVE,
        GROUPS,
        CLIENT
    }

    @Parameters(paramLabel = "SUITE", description = "The suites to run, in turn.")
    List<Suite> suites = List.of(Suite.MAIN);

    @Mixin
    Options options = new Options();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this text.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Bench())
                .registerConverter(int.class, Options.COUNT)
                .registerConverter(Integer.class, Options.COUNT)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() {
        var report = new Report();
        for (Suite suite : suites) {
            Runnable run = switch (suite) {
                case MAIN -> new MainSuite(options, report);
                case ROUTES -> new RoutesSuite(options, report);
                case SHAPES -> new ShapesSuite(options, report);
                case SCALE -> new ScaleSuite(options, report);
                case TRIM -> new TrimSuite(options, report);
                case FILES -> new FilesSuite(options, report);
                case CLUSTER -> new ClusterSuite(options, report);
                case LATENCY -> new LatencySuite(options, report);
                case JOURNAL -> new JournalSuite(options, report);
                case SOAK -> new SoakSuite(options, report);
                case LIVE -> new LiveSuite(options, report);
                case CLIENT -> new ClientSuite(options, report);
                case GROUPS -> new GroupsSuite(options, report);
                case CORRECTIONS -> new CorrectionsSuite(options, report);
            };
            run.run();
        }
        return report.finish();
    }
}
