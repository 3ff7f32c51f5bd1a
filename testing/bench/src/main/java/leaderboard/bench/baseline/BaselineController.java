package leaderboard.bench.baseline;

import java.util.List;
import java.util.Map;
import leaderboard.bench.baseline.Rankings.Entry;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The service's paths, so that both get the same requests.  */
@RestController
class BaselineController {
    record Definition(String shards, Map<String, Object> cadences) {}

    record Submission(String player, long score) {}

    record Friends(List<String> players) {}

    record Receipt(String player, List<PlainBoards.PeriodScore> periods) {}

    private final PlainBoards boards;

    BaselineController(PlainBoards boards) {
        this.boards = boards;
    }

    /** Does nothing: the ceiling for any Spring MVC route on this machine. */
    @GetMapping({"/empty", "/actuator/health/readiness"})
    Map<String, String> empty() {
        return Map.of();
    }

    @PutMapping("/v1/boards/{board}")
    void define(@PathVariable String board, @RequestBody Definition definition) {
        boards.define(
                board,
                definition.shards().equals("auto") ? 1 : Integer.parseInt(definition.shards()),
                List.copyOf(definition.cadences().keySet()));
    }

    @PostMapping("/v1/boards/{board}/scores")
    Receipt submit(@PathVariable String board, @RequestBody Submission submission) {
        return new Receipt(submission.player(), boards.add(board, submission.player(), submission.score()));
    }

    @GetMapping("/v1/boards/{board}/periods/{period}/players/{player}")
    ResponseEntity<Entry> rank(@PathVariable String board, @PathVariable String period, @PathVariable String player) {
        return ResponseEntity.of(boards.rankings(board, period).find(player));
    }

    @GetMapping(path = "/v1/boards/{board}/periods/{period}/players/{player}", params = "around")
    List<Entry> neighbours(
            @PathVariable String board,
            @PathVariable String period,
            @PathVariable String player,
            @RequestParam int around) {
        return boards.singleSet(board, period).neighbours(player, around);
    }

    @PostMapping("/v1/boards/{board}/periods/{period}/lookup")
    List<Entry> friends(@PathVariable String board, @PathVariable String period, @RequestBody Friends friends) {
        return boards.singleSet(board, period).friends(friends.players());
    }

    @GetMapping("/v1/boards/{board}/periods/{period}/entries")
    List<Entry> page(
            @PathVariable String board,
            @PathVariable String period,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam int limit) {
        return boards.rankings(board, period).page(offset, limit);
    }
}
