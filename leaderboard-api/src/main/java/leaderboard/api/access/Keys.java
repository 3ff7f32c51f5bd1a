package leaderboard.api.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import leaderboard.core.board.BoardPatterns;
import leaderboard.core.store.StoredKey;
import leaderboard.core.value.Labels;
import leaderboard.core.value.Misconfiguration;
import leaderboard.core.value.Problem;
import leaderboard.service.access.ApiKeys;
import org.jspecify.annotations.Nullable;

/** Tells what a presented key may do. Only digests are kept and compared, so the time that this takes gives nothing away. */
public final class Keys {
    private static final String SCHEME = "Bearer ";

    private final Map<String, Grant> configured = new LinkedHashMap<>();
    private final LoadingCache<StoredKey, Grant> grants =
            Caffeine.newBuilder().maximumSize(2000).build(Keys::grantOf);
    private final Supplier<ApiKeys> stored;

    /** A key from the settings. In a board pattern {@code *} stands for any text; no patterns means all boards. */
    public record Configured(
            @Nullable String key,
            @Nullable String name,
            @Nullable String role,
            @Nullable List<String> boards) {
        @Override
        public String toString() {
            return "a key";
        }
    }

    public Keys(@Nullable String adminKey, List<Configured> others, Supplier<ApiKeys> stored) {
        this.stored = stored;
        if (adminKey != null && !adminKey.isBlank()) {
            add("LEADERBOARD_ADMIN", adminKey, Grant.of("admin", Role.ADMIN, null));
        }
        for (int i = 0; i < others.size(); i++) {
            Configured other = others.get(i);
            String variable = "LEADERBOARD_KEYS_" + i;
            Role role = Labels.find(Role.class, String.valueOf(other.role()).toLowerCase(Locale.ROOT))
                    .orElseThrow(() -> new Misconfiguration(variable + "_ROLE must be read, write or admin"));
            List<String> boards = other.boards();
            BoardPatterns.checkSetting(variable, boards);
            add(variable, other.key(), Grant.of(Objects.requireNonNullElse(other.name(), "key-" + i), role, boards));
        }
        if (configured.isEmpty()) {
            throw new Misconfiguration(
                    "Set LEADERBOARD_ADMIN_KEY to a secret, such as the output of: openssl rand -hex 24");
        }
    }

    private void add(String variable, @Nullable String key, Grant grant) {
        if (key == null || !key.strip().matches("[!-~]+")) {
            throw new Misconfiguration(variable + "_KEY must be printable ASCII with no spaces");
        }
        if (!grant.name().matches("[\\w.-]{1,64}") || isConfigured(grant.name())) {
            throw new Misconfiguration(
                    variable + "_NAME must be 1 to 64 letters, digits, '.', '_' or '-', and no other key's");
        }
        if (configured.putIfAbsent(ApiKeys.digest(key.strip()), grant) != null) {
            throw new Misconfiguration(variable + "_KEY repeats another key; give each its own secret");
        }
    }

    public Collection<Grant> configured() {
        return configured.values();
    }

    public boolean isConfigured(String name) {
        return configured().stream().anyMatch(grant -> grant.name().equals(name));
    }

    public static Grant grantOf(StoredKey key) {
        return Grant.of(
                key.name(),
                Labels.find(Role.class, key.role()).orElseThrow(),
                key.boards() == null ? null : List.of(key.boards().split(",", -1)));
    }

    /** What the key in an {@code Authorization} header may do. */
    public Grant authenticate(@Nullable String header) {
        if (header == null || !header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw Problem.Code.UNAUTHORIZED.because("Send a key in the header 'Authorization: Bearer KEY'");
        }
        String digest = ApiKeys.digest(header.substring(SCHEME.length()).strip());
        Grant grant = configured.get(digest);
        if (grant != null) {
            return grant;
        }
        StoredKey key = stored.get().find(digest);
        if (key == null) {
            throw Problem.Code.UNAUTHORIZED.because("The key in the Authorization header is not one of this service's");
        }
        return grants.get(key);
    }
}
