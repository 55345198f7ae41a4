package dev.arbitro.store;

import dev.arbitro.core.store.ReplyLinks;
import java.time.Clock;
import java.time.Duration;

/** Keeps the short-lived tables bounded, by age and by size. */
public record Housekeeping(Database database, Clock clock, int mostRows) {

    public static final int MOST_ROWS = 100_000;

    private static final Duration LAPSED_DIALOGUES_KEPT = Duration.ofHours(1);

    /** Telegram gives up on an update after as long. */
    private static final Duration DELIVERIES_KEPT = Duration.ofHours(24);

    public void sweep() {
        sweep("dialogue", "lapses_at", LAPSED_DIALOGUES_KEPT);
        sweep("reply_link", "saved_at", ReplyLinks.KEPT);
        sweep("delivery", "arrived_at", DELIVERIES_KEPT);
    }

    private void sweep(String table, String time, Duration kept) {
        String delete = """
                DELETE FROM %1$s WHERE %2$s < ?
                   OR %2$s <= (SELECT %2$s FROM %1$s ORDER BY %2$s DESC LIMIT 1 OFFSET ?)
                """.formatted(table, time);
        database.run(sql -> sql.update(delete, clock.instant().minus(kept), mostRows));
    }
}
