package leaderboard.api.access;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import org.jspecify.annotations.Nullable;

/** The configured keys. Only their digests are kept, and a presented key is compared with all in constant time. */
public final class Keys {
    private static final String SCHEME = "Bearer ";

    private final List<Known> known = new ArrayList<>();

    /** A key from the settings. In a board pattern {@code *} stands for any text; no patterns means all boards. */
    public record Configured(
            @Nullable String key,
            @Nullable String role,
            @Nullable List<String> boards) {
        @Override
        public String toString() {
            return "a key";
        }
    }

    private record Known(String digest, Grant grant) {}

    public Keys(@Nullable String adminKey, List<Configured> others) {
        if (adminKey != null && !adminKey.isBlank()) {
            add("LEADERBOARD_ADMIN_KEY", adminKey, new Grant(Role.ADMIN, null));
        }
        for (int i = 0; i < others.size(); i++) {
            Configured other = others.get(i);
            String variable = "LEADERBOARD_KEYS_" + i;
            Role role = Labels.find(Role.class, String.valueOf(other.role()).toLowerCase(Locale.ROOT))
                    .orElseThrow(() -> new Misconfiguration(variable + "_ROLE must be read, write or admin"));
            add(variable + "_KEY", other.key(), new Grant(role, patterns(variable + "_BOARDS", other.boards())));
        }
        if (known.isEmpty()) {
            throw new Misconfiguration(
                    "Set LEADERBOARD_ADMIN_KEY to a secret, such as the output of: openssl rand -hex 24");
        }
    }

    private void add(String variable, @Nullable String key, Grant grant) {
        if (key == null || !key.strip().matches("[!-~]+")) {
            throw new Misconfiguration(variable + " must be printable ASCII with no spaces");
        }
        String digest = digest(key.strip());
        if (known.stream().anyMatch(other -> other.digest.equals(digest))) {
            throw new Misconfiguration(variable + " repeats another key; give each its own secret");
        }
        known.add(new Known(digest, grant));
    }

    private static @Nullable Pattern patterns(String variable, @Nullable List<String> boards) {
        if (boards == null) {
            return null;
        }
        // An empty value is more likely a failed substitution than a wish for every board.
        if (boards.isEmpty() || !boards.stream().allMatch(pattern -> pattern.matches("[a-z0-9._*-]{1,64}"))) {
            throw new Misconfiguration(
                    variable + " must be board patterns such as game1-*,shared; leave it out for all");
        }
        return Pattern.compile(String.join("|", boards).replace(".", "\\.").replace("*", ".*"));
    }

    /** What the key in an {@code Authorization} header may do. */
    public Grant authenticate(@Nullable String header) {
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw Problem.Code.UNAUTHORIZED.because("Send a key in the header 'Authorization: Bearer KEY'");
        }
        byte[] presented =
                Bytes.toArray(digest(header.substring(SCHEME.length()).strip()));
        Grant grant = null;
        for (Known key : known) {
            grant = MessageDigest.isEqual(presented, Bytes.toArray(key.digest)) ? key.grant : grant;
        }
        if (grant == null) {
            throw Problem.Code.UNAUTHORIZED.because("The key in the Authorization header is not one of this service's");
        }
        return grant;
    }

    private static String digest(String key) {
        return Bytes.digest(key, 32);
    }
}
