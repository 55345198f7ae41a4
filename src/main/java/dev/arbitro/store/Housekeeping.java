package dev.arbitro.store;

import dev.arbitro.core.store.PressStore;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.UploadStore;
import java.time.Clock;
import java.time.Duration;

/** Keeps the short-lived tables bounded, by age and by size. */
public final class Housekeeping {

    public static final int MAX_ROWS = 100_000;

    private static final Duration EXPIRED_DIALOGUES_KEPT = Duration.ofHours(1);

    /** Telegram also drops an update after a day. */
    private static final Duration DELIVERIES_KEPT = Duration.ofHours(24);

    /** An update may wait a day at Telegram, and then in the inbox while the bot is stopped. */
    private static final Duration EFFECTS_KEPT = Duration.ofDays(30);

    private final Database database;
    private final Clock clock;
    private final int maxRows;

    public Housekeeping(Database database, Clock clock, int maxRows) {
        this.database = database;
        this.clock = clock;
        this.maxRows = maxRows;
    }

    public void sweep() {
        sweep("dialogue", "lapses_at", EXPIRED_DIALOGUES_KEPT);
        sweep("reply_link", "saved_at", ReplyLinks.KEPT);
        sweep("delivery", "arrived_at", DELIVERIES_KEPT);
        sweep("effect", "committed_at", EFFECTS_KEPT);
        sweep("prompt", "saved_at", ReplyLinks.KEPT);
        sweep("press", "saved_at", PressStore.KEPT);
        sweep("upload", "saved_at", UploadStore.KEPT);
        ForgottenGames.purgeAll(database);
        database.eraseDeletedRows();
    }

    private void sweep(String table, String time, Duration kept) {
        String delete = """
                DELETE FROM %1$s WHERE %2$s < ?
                   OR %2$s <= (SELECT %2$s FROM %1$s ORDER BY %2$s DESC LIMIT 1 OFFSET ?)
                """.formatted(table, time);
        database.update(delete, clock.instant().minus(kept), maxRows);
    }
}
