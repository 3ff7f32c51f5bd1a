package leaderboard.archive.sql;

import leaderboard.core.store.WebhookPosition;
import org.apache.ibatis.annotations.Mapper;

@Mapper
public interface WebhookTable {

    /** A new webhook starts after the latest event. */
    void register(int number);

    WebhookPosition find(int number);

    /** Returns false while another holder has the webhook, or it is resting after a failure. */
    boolean take(int number, long holder, long micros);

    /** Moves the position on and ends the lease, unless that has been lost. */
    void advance(int number, long holder, long event, boolean delivered);

    /** Keeps the lease for as long as the webhook is to rest. */
    void fail(int number, long holder, String error, long micros);
}
