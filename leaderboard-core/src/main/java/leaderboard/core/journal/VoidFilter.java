package leaderboard.core.journal;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import leaderboard.core.score.ImportRun;
import leaderboard.core.value.Bytes;
import leaderboard.core.value.Field;
import leaderboard.core.value.PlayerId;
import leaderboard.core.value.Problem;
import leaderboard.core.value.Times;
import org.jspecify.annotations.Nullable;

/** Which submissions to undo: those that match all that is given. An empty set is not given. */
public record VoidFilter(
        @Nullable PlayerId player, Set<String> ids, Set<Ref> refs, long receivedFrom, long receivedTo, long importTag) {
    public static final List<String> FIELDS = List.of("player", "ids", "refs", "receivedFrom", "receivedTo", "import");
    private static final int MAX_LISTED = 10_000;

    public static VoidFilter parse(Field json) {
        if (FIELDS.stream().noneMatch(name -> json.get(name).present())) {
            throw Problem.invalid("Say which submissions to void, with any of " + FIELDS);
        }
        json.get("player")
                .expect(
                        json.get("player").present() || !json.get("ids").present(),
                        "the player whom the ids belong to");
        boolean timed =
                json.get("receivedFrom").present() || json.get("receivedTo").present();
        long from = timed ? json.get("receivedFrom").time() : -Times.FOREVER;
        long to = timed ? json.get("receivedTo").time() : Times.FOREVER;
        json.get("receivedTo").expect(to > from, "after receivedFrom");
        return new VoidFilter(
                json.get("player").orNull(f -> PlayerId.parse(f.text())),
                set(json.get("ids"), f -> Bytes.ofText(f.text())),
                set(json.get("refs"), Ref::parse),
                from,
                to,
                json.get("import").or(0L, f -> ImportRun.tag(f.text())));
    }

    private static <T> Set<T> set(Field list, Function<Field, T> item) {
        Set<T> items = Set.copyOf(list.or(List.of(), f -> f.list(MAX_LISTED, item)));
        // An empty list would otherwise match everything.
        list.expect(!list.present() || !items.isEmpty(), "a list of at least one");
        return items;
    }

    public boolean isTimed() {
        return receivedTo != Times.FOREVER;
    }

    public boolean matches(PlayerChange change) {
        Sent sent = change.sent();
        return sent != null
                && (player == null || player.equals(change.player()))
                && (ids.isEmpty() || (!sent.id().isEmpty() && ids.contains(sent.id())))
                && (refs.isEmpty() || refs.contains(change.ref()))
                && sent.receivedAt() >= receivedFrom
                && sent.receivedAt() < receivedTo
                && (importTag == 0 || importTag == sent.importTag());
    }
}
