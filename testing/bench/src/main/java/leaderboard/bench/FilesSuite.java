package leaderboard.bench;

import static leaderboard.bench.Report.decimal;

import leaderboard.bench.load.Request;
import leaderboard.bench.load.ScratchFile;
import leaderboard.bench.load.Waits;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;
import leaderboard.bench.stack.BulkEntries;
import leaderboard.bench.stack.Shape;
import leaderboard.bench.stack.Stack;
import leaderboard.testkit.RedisServer;

/** Import and export in a small heap, beside the rate at which Redis alone takes the same entries. */
record FilesSuite(Options options, Report report) implements Runnable {
    private static final String CSV = "text/csv";
    private static final String NDJSON = "application/x-ndjson";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final int SHEET_ENTRIES = 1_048_575;
    private static final Goal IMPORT = Goal.atLeast(0.6, 0.6);

    @Override
    public void run() {
        measure(options.players, true);
        measure(options.large, false);
    }

    /** Each size starts on an empty Redis, as the bare rate does, so that both meet the same log rewrites. */
    private void measure(int count, boolean everyFormat) {
        Shape shape = options.shape(count);
        var table = new Table(report, count, BulkEntries.timeServiceLayout(shape));
        report.table(
                Report.whole(count) + " rows in a heap of " + options.heap,
                "Operation | Seconds | Rows/s | Of Redis's rate | " + Goal.COLUMNS);
        try (var redis = RedisServer.start();
                var stack = new Stack(redis.url(), options.stack())) {
            stack.limitHeap(options.heap);
            Board board = stack.emptyBoard(shape);
            table.row("Redis alone: variadic ZADD and HSET", table.bareSeconds(), Goal.NONE);
            table.row("Import CSV", new Admin(board).importPlayers(), IMPORT);
            if (options.wants("Export CSV")) {
                export(table, "Export CSV", board, CSV).close();
            }
            boolean reimport = everyFormat && options.wants("Import NDJSON");
            if (reimport || options.wants("Export NDJSON")) {
                try (var file = export(table, "Export NDJSON", board, NDJSON)) {
                    if (reimport) {
                        table.row("Import NDJSON", new Admin(stack.emptyBoard(shape)).importFile(file, NDJSON), IMPORT);
                    }
                }
            }
            if (everyFormat && count <= SHEET_ENTRIES && options.wants("Import workbook")) {
                try (var file = download("Export workbook", board, XLSX)) {
                    table.row("Import workbook", new Admin(stack.emptyBoard(shape)).importFile(file, XLSX), Goal.NONE);
                }
            }
            if (everyFormat && options.wants("Export NDJSON, archived")) {
                new Admin(board).archive();
                export(table, "Export NDJSON, archived", board, NDJSON).close();
            }
        }
    }

    private static ScratchFile export(Table table, String name, Board board, String type) {
        Waits.untilQuiet();
        long start = System.nanoTime();
        var file = download(name, board, type);
        double seconds = (System.nanoTime() - start) / 1e9;
        long rows = file.lines() - (type.equals(CSV) ? 1 : 0);
        if (rows != table.count()) {
            throw new IllegalStateException(name + " gave " + rows + " rows instead of " + table.count());
        }
        table.row(name, seconds, Goal.NONE);
        return file;
    }

    private static ScratchFile download(String name, Board board, String type) {
        Request request = Request.get(board.periodPath() + "/export").with("Accept", type);
        return ScratchFile.of(out -> {
            int status = board.target().download(request, out);
            if (status != 200) {
                throw new IllegalStateException(name + " answered " + status);
            }
        });
    }

    private record Table(Report report, int count, double bareSeconds) {
        void row(String name, double seconds, Goal goal) {
            double ratio = bareSeconds / seconds;
            report.row(name, decimal(seconds), count / seconds, Report.times(ratio), goal.judge(ratio));
        }
    }
}
