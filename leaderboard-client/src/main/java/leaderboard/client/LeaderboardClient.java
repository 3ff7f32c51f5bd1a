package leaderboard.client;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import leaderboard.client.reply.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * The way in to a leaderboard service. It is safe for any number of threads, so make one and share it.
 *
 * <p>Calls block. They are retried after a 502, 503 or 504, a dropped connection or a silence, and end within the time
 * limit. A failure is a {@link LeaderboardException}.
 */
public final class LeaderboardClient {
    private static final int LANES = 4;

    private final Transport transport;

    private LeaderboardClient(Transport transport) {
        this.transport = transport;
    }

    /** A client with the default settings. The URL is the service's root, such as {@code http://localhost:8080}. */
    public static LeaderboardClient of(String url, String key) {
        return builder(url, key).build();
    }

    public static Builder builder(String url, String key) {
        return new Builder(url, key);
    }

    public Receipt submit(Submission submission) {
        return submit(submission, false);
    }

    /** Submits, and gives the player's rank in each period before and after. */
    public Receipt submitAndRank(Submission submission) {
        return submit(submission, true);
    }

    /**
     * Sends any number of submissions in batches, and returns an outcome for each, in order. Each succeeds or fails alone.
     * The time limit is for each batch. If one is given up, the later ones fail unsent, so that they cannot overtake it.
     */
    public List<Outcome> submitAll(List<Submission> submissions) {
        return submitAll(submissions, false);
    }

    /** The same, with each player's ranks. */
    public List<Outcome> submitAllAndRank(List<Submission> submissions) {
        return submitAll(submissions, true);
    }

    /** Starts a batcher with four lanes. Close it before the process ends. */
    public Batcher batcher() {
        return batcher(LANES);
    }

    /** Starts a batcher that has up to this many requests under way. More lanes help when the service is far away. */
    public Batcher batcher(int lanes) {
        return new Batcher(transport, lanes);
    }

    public Board board(String id) {
        return new Board(transport, id);
    }

    public Game game(String name) {
        return new Game(transport, name);
    }

    public Events events() {
        return new Events(transport, null, null);
    }

    private Receipt submit(Submission submission, boolean withRanks) {
        Call call = new Call("POST", "/boards" + Call.segment(submission.board()) + "/scores")
                .query("rank", withRanks ? true : null)
                .body(submission.body());
        try {
            return transport.read(call, Receipt.class);
        } catch (LeaderboardException failure) {
            throw failure.about(submission);
        }
    }

    private List<Outcome> submitAll(List<Submission> submissions, boolean withRanks) {
        List<Outcome> outcomes = new ArrayList<>(submissions.size());
        Map<String, LeaderboardException> stopped = new HashMap<>();
        Batch.split(submissions).forEach(batch -> outcomes.addAll(batch.send(transport, withRanks, stopped)));
        return outcomes;
    }

    /** The settings of a client. */
    public static final class Builder {
        private final String baseUrl;
        private final String key;
        private Duration timeLimit = Duration.ofSeconds(30);
        private Duration attemptLimit = Duration.ofSeconds(10);
        private @Nullable HttpClient http;

        private Builder(String url, String key) {
            if (!url.matches("https?://[^/?#@]+(/[^?#]*)?") || URI.create(url).getHost() == null) {
                throw new IllegalArgumentException(
                        "The URL must be like http://localhost:8080, with no user or query, and no _ in its host");
            }
            this.baseUrl = URI.create(url.replaceFirst("/+$", "") + "/v1").toString();
            this.key = requireNonNull(key, "key").strip();
            // The JDK's own complaint about a header would quote the key.
            if (!this.key.matches("[ -~]+")) {
                throw new IllegalArgumentException("The key must be printable ASCII, and not empty");
            }
        }

        /** The longest that a call takes with all of its retries. The default is 30 seconds. */
        public Builder timeLimit(Duration limit) {
            timeLimit = positive(limit);
            return this;
        }

        /** How long one attempt waits for its reply. The default is 10 seconds. */
        public Builder attemptLimit(Duration limit) {
            attemptLimit = positive(limit);
            return this;
        }

        /** Your own HTTP client, for a proxy or a private certificate authority. */
        public Builder httpClient(HttpClient client) {
            http = client;
            return this;
        }

        public LeaderboardClient build() {
            HttpClient client = http != null
                    ? http
                    : HttpClient.newBuilder()
                            .version(HttpClient.Version.HTTP_1_1)
                            .build();
            return new LeaderboardClient(new Transport(client, baseUrl, key, timeLimit, attemptLimit));
        }

        private static Duration positive(Duration limit) {
            if (limit.isNegative() || limit.isZero()) {
                throw new IllegalArgumentException("A limit must be positive, but is " + limit);
            }
            return limit;
        }
    }
}
