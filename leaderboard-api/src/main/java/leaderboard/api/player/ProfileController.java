package leaderboard.api.player;

import java.nio.charset.StandardCharsets;
import java.util.List;
import leaderboard.api.access.Role;
import leaderboard.api.web.Exchange;
import leaderboard.api.web.Route;
import leaderboard.shard.catalog.Boards;
import leaderboard.shard.player.Lookups;
import leaderboard.shard.player.Profiles;
import leaderboard.shard.submit.Submission;
import leaderboard.shard.value.Json;
import leaderboard.shard.value.PlayerId;
import leaderboard.shard.value.Problem;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/boards/{board}/players/{player}/profile")
final class ProfileController {
    private final Boards boards;
    private final Profiles profiles;
    private final Lookups lookups;

    ProfileController(Boards boards, Profiles profiles, Lookups lookups) {
        this.boards = boards;
        this.profiles = profiles;
        this.lookups = lookups;
    }

    @GetMapping
    @Route(role = Role.READ)
    void getProfile(Exchange http) {
        PlayerId player = http.player();
        String profile = boards.with(http.board(), board -> lookups.profiles(board, List.of(player)))
                .get(player);
        if (profile == null) {
            throw Problem.Code.PLAYER_NOT_FOUND.because("player " + Problem.quote(player) + " has no profile");
        }
        http.reply(200, profile.getBytes(StandardCharsets.UTF_8));
    }

    @PutMapping
    @Route(role = Role.WRITE, body = true)
    void putProfile(Exchange http) {
        PlayerId player = http.player();
        String profile = Json.document("profile", http.json(), Submission.MAX_PROFILE_BYTES);
        boards.run(http.board(), board -> profiles.put(board, player, profile));
        http.reply(200, profile.getBytes(StandardCharsets.UTF_8));
    }

    @DeleteMapping
    @Route(role = Role.WRITE)
    void deleteProfile(Exchange http) {
        PlayerId player = http.player();
        boards.run(http.board(), board -> profiles.delete(board, player));
        http.replyEmpty();
    }
}
