package leaderboard.bench.baseline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import leaderboard.bench.baseline.PlainBoards.Entry;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The service's paths, so that both get the same requests. A period is just its cadence's name and never ends. */
@RestController
class BaselineController {
    record Definition(Map<String, Object> cadences) {}

    record Submission(String player, long score) {}

    record PeriodScore(String period, long score) {}

    record Receipt(String player, List<PeriodScore> periods) {}

    private final Map<String, List<String>> periods = new ConcurrentHashMap<>();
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
        periods.put(board, List.copyOf(definition.cadences().keySet()));
    }

    @PostMapping("/v1/boards/{board}/scores")
    Receipt submit(@PathVariable String board, @RequestBody Submission submission) {
        String player = submission.player();
        return new Receipt(
                player,
                periods.getOrDefault(board, List.of()).stream()
                        .map(period -> new PeriodScore(period, boards.add(board, period, player, submission.score())))
                        .toList());
    }

    @GetMapping("/v1/boards/{board}/periods/{period}/players/{player}")
    ResponseEntity<Entry> rank(@PathVariable String board, @PathVariable String period, @PathVariable String player) {
        return ResponseEntity.of(boards.find(board, period, player));
    }

    @GetMapping("/v1/boards/{board}/periods/{period}/entries")
    List<Entry> page(
            @PathVariable String board,
            @PathVariable String period,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam int limit) {
        return boards.page(board, period, offset, limit);
    }
}
