package leaderboard.bench;

import java.util.List;
import leaderboard.bench.load.Load;
import leaderboard.bench.load.Result;
import leaderboard.bench.load.Waits;
import leaderboard.bench.load.Wrk;
import leaderboard.bench.stack.Admin;
import leaderboard.bench.stack.Board;

/** Tables that set boards beside the first of them. A cost of 2× means half of its rate. */
record Comparison(Report report, Wrk wrk) {
    record Case(String label, Board board) {}

    void table(String title) {
        report.table(title + ", " + wrk, "Operation | Board | Requests/s | p50 ms | p99 ms | Cost | " + Goal.COLUMNS);
    }

    void rows(Operation operation, List<Case> cases, Goal goal) {
        List<Load> loads =
                cases.stream().map(each -> operation.on(each.board())).toList();
        rows(operation.name(), cases.stream().map(Case::label).toList(), loads, goal);
    }

    void rows(String name, List<String> labels, List<Load> loads, Goal goal) {
        var results = wrk.compare(loads);
        Result first = results.apply(loads.getFirst());
        for (int i = 0; i < loads.size(); i++) {
            Result result = results.apply(loads.get(i));
            double cost = first.perSecond() / result.perSecond();
            report.row(name, labels.get(i), result, Report.times(cost), (i == 0 ? Goal.NONE : goal).judge(cost));
        }
    }

    /** Archives each board, in a table of its own. */
    void archive(String title, List<Case> cases) {
        report.table(title, "Board | Seconds | Rows/s | Cost per row");
        double first = 0;
        for (Case each : cases) {
            Waits.untilQuiet();
            double seconds = new Admin(each.board()).archive();
            double rate = each.board().players().count() / seconds;
            first = first == 0 ? rate : first;
            report.row(each.label(), Report.decimal(seconds), rate, Report.times(first / rate));
        }
    }
}
