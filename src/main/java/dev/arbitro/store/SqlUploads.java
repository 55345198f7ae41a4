package dev.arbitro.store;

import dev.arbitro.core.Place;
import dev.arbitro.core.store.UploadStore;
import java.time.Clock;
import java.util.Optional;

/** Files are large, so each one that is saved pushes out the oldest. */
record SqlUploads(Database database, Clock clock) implements UploadStore {
    private static final int MAX_IN_CHAT = 5;
    private static final int MAX_IN_ALL = 100;

    @Override
    public void save(Place place, String user, Kept file) {
        String chat = place.chat().key();
        database.transact(sql -> {
            sql.update("""
                    INSERT INTO upload SELECT ?, ?, ?, ?, COALESCE(MAX(number), 0) + 1, ?, ? FROM upload WHERE TRUE
                    ON CONFLICT (chat, channel, id) DO UPDATE
                    SET user_id = excluded.user_id, number = excluded.number, saved_at = excluded.saved_at
                    """, chat, place.channel(), file.id(), user, clock.instant(), file.content());
            sql.update("""
                    DELETE FROM upload WHERE chat = ?
                    AND number <= (SELECT number FROM upload WHERE chat = ? ORDER BY number DESC LIMIT 1 OFFSET ?)
                    """, chat, chat, MAX_IN_CHAT);
            return sql.update(
                    "DELETE FROM upload WHERE number <= (SELECT number FROM upload ORDER BY number DESC LIMIT 1 OFFSET ?)",
                    MAX_IN_ALL);
        });
    }

    @Override
    public Optional<Kept> find(Place place, String id) {
        return latestWith("id", id, place);
    }

    @Override
    public Optional<Kept> latest(Place place, String user) {
        return latestWith("user_id", user, place);
    }

    private Optional<Kept> latestWith(String column, String value, Place place) {
        String query = "SELECT id, content FROM upload WHERE chat = ? AND channel = ? AND " + column
                + " = ? AND saved_at >= ? ORDER BY number DESC LIMIT 1";
        return database.read(sql -> sql.find(
                query,
                row -> new Kept(row.getString(1), row.getBytes(2)),
                place.chat().key(),
                place.channel(),
                value,
                clock.instant().minus(KEPT)));
    }
}
