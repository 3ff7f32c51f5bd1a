package leaderboard.client;

import java.util.Map;
import java.util.Optional;

/** A player's profile on a board or in a game: any small JSON object, such as a nickname and an avatar. */
public final class Profile {
    private final Transport transport;
    private final String path;

    Profile(Transport transport, String playerPath) {
        this.transport = transport;
        this.path = playerPath + "/profile";
    }

    @SuppressWarnings("unchecked") // The names in a JSON object are always strings.
    public Optional<Map<String, Object>> get() {
        return transport.find(Call.get(path), Map.class, "player-not-found").map(profile ->
                (Map<String, Object>) profile);
    }

    public void put(Map<String, ?> profile) {
        transport.send(new Call("PUT", path).body(Json.write(profile)));
    }

    public void delete() {
        transport.send(new Call("DELETE", path));
    }
}
