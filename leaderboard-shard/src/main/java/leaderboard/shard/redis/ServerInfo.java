package leaderboard.shard.redis;

import java.util.regex.Pattern;

/** A reply to {@code INFO}, which managed services answer even where they hide {@code ROLE} and {@code CONFIG}. */
record ServerInfo(String text) {
    private static final Pattern READY_REPLICA = Pattern.compile("state=online,offset=[1-9]");

    /** Empty when the server does not show it. */
    String get(String name) {
        int at = text.indexOf("\n" + name + ":");
        return at < 0
                ? ""
                : text.substring(at + name.length() + 2).lines().findFirst().orElse("");
    }

    /** 0 when the server does not show it. */
    long number(String name) {
        return get(name).isEmpty() ? 0 : Long.parseLong(get(name));
    }

    boolean isMaster() {
        return !text.contains("role:slave");
    }

    boolean hasReplica() {
        return text.contains("\nslave0:");
    }

    /** One that is still loading its snapshot is listed too, and can confirm nothing. */
    boolean hasReadyReplica() {
        return READY_REPLICA.matcher(text).find();
    }

    /** Changes when the server restarts, and when it becomes the master. */
    String serverId() {
        return get("run_id") + " " + get("master_replid");
    }
}
