package leaderboard.api.score;

import java.util.List;
import leaderboard.api.web.JsonBody;
import leaderboard.api.web.Problems;
import leaderboard.core.board.Board;
import leaderboard.core.order.Entry;
import leaderboard.core.period.Period;
import leaderboard.core.ranking.Ranked;
import leaderboard.core.score.Outcome;
import leaderboard.core.value.Labels;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.service.ranking.EntryJson;
import leaderboard.service.score.CurrentEntries;
import tools.jackson.core.JsonGenerator;

/** Writes the fields of a submission's reply. */
record OutcomeJson(CurrentEntries current, boolean withRanks) {

    void write(JsonGenerator json, Outcome outcome) {
        switch (outcome) {
            case Outcome.Taken(Board board, PlayerId player, List<Outcome.Change> changes) ->
                write(json, board, player, false, changes);
            case Outcome.Duplicate(Board board, PlayerId player, List<Period> periods, List<Period> closed) ->
                write(
                        json,
                        board,
                        player,
                        true,
                        periods.stream()
                                .map(period -> closed.contains(period)
                                        ? new Outcome.Change(period, Outcome.Status.CLOSED, null, null)
                                        : unchanged(board, period, player))
                                .toList());
            case Outcome.Failed(Problem problem) -> {
                json.writeObjectPropertyStart("error");
                Problems.write(json, problem);
                Problems.retryAfter(problem).ifPresent(seconds -> json.writeNumberProperty("retryAfter", seconds));
                json.writeEndObject();
            }
        }
        if (outcome.partial()) {
            json.writeBooleanProperty("partial", true);
        }
    }

    private Outcome.Change unchanged(Board board, Period period, PlayerId player) {
        Ranked ranked = current.get(board, period, player);
        Entry entry = ranked == null ? null : ranked.entry();
        return new Outcome.Change(period, Outcome.Status.UNCHANGED, entry, entry);
    }

    private void write(
            JsonGenerator json, Board board, PlayerId player, boolean duplicate, List<Outcome.Change> changes) {
        EntryJson.player(json, player);
        json.writeBooleanProperty("duplicate", duplicate);
        JsonBody.objects(json, "periods", changes, change -> {
            json.writeStringProperty("period", change.period().name());
            json.writeStringProperty("status", Labels.of(change.status()));
            if (change.entry() != null) {
                EntryJson.numbers(json, change.entry());
            }
            if (change.previous() != null) {
                EntryJson.score(json.writeName("previousScore"), change.previous());
            }
            if (withRanks) {
                Ranked ranked = change.entry() == null ? null : current.get(board, change.period(), player);
                EntryJson.rank(json, ranked == null ? 0 : ranked.rank());
                long before =
                        change.previous() == null ? 0 : current.previousRank(board, change.period(), change.previous());
                if (before > 0) {
                    json.writeNumberProperty("previousRank", before);
                }
            }
        });
    }
}
