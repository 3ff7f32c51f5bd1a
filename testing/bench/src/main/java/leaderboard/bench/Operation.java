package leaderboard.bench;

import java.util.List;
import java.util.function.Function;
import leaderboard.bench.load.Load;
import leaderboard.bench.stack.Board;

/** A row's name, and the load that it puts on any board. */
record Operation(String name, Function<Board, Load> load) {
    static final Operation RANK = new Operation("A player's rank", Board::rank);
    static final Operation TOP = new Operation("Top 100", Board::top);
    static final Operation NEIGHBOURS = new Operation("11 neighbours", Board::neighbours);
    static final Operation RANDOM_PAGE = new Operation("100 rows at a random offset", Board::randomPage);
    static final Operation SUBMIT = new Operation("Submit to one period", Board::submit);
    static final Operation SUBMIT_FOUR = new Operation("Submit to four periods", Board::submit);
    static final Operation BATCH = new Operation("Batches of " + Board.BATCH + " to one period", Board::submitBatch);

    /** The write comes last, since it breaks the ties of a board on which all are tied. */
    static final List<Operation> CORE = List.of(RANK, TOP, NEIGHBOURS, RANDOM_PAGE, SUBMIT);

    Load on(Board board) {
        return load.apply(board);
    }

    static List<Operation> wanted(List<Operation> operations, Options options) {
        return operations.stream()
                .filter(operation -> options.wants(operation.name))
                .toList();
    }
}
