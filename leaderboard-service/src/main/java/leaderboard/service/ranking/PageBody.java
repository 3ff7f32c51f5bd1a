package leaderboard.service.ranking;

import org.jspecify.annotations.Nullable;

/** A serialised page. A first page has a digest, by which a caller can tell that it has not changed. */
@SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
public record PageBody(byte[] bytes, @Nullable String digest) {}
