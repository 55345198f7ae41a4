package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.PressStore;
import java.time.Clock;
import java.util.List;

/** A row for each recent press that changed a message. */
record SqlPresses(Database database, Clock clock) implements PressStore {
    /** More than can wait behind one edit. */
    private static final int KEPT_PER_MESSAGE = 100;

    @Override
    public List<Press> on(ChatId chat, String message) {
        String select =
                "SELECT source, line_before, line_after FROM press WHERE chat = ? AND message = ? ORDER BY number";
        return database.read(sql -> sql.query(
                select, row -> new Press(row.getString(1), row.getString(2), row.getString(3)), chat.key(), message));
    }

    @Override
    public void add(ChatId chat, String message, Press press) {
        String last = "SELECT COALESCE(MAX(number), 0) FROM press WHERE chat = ? AND message = ?";
        String insert = """
                INSERT INTO press (chat, message, source, number, line_before, line_after, saved_at)
                VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
                """;
        String trim = "DELETE FROM press WHERE chat = ? AND message = ? AND number <= ?";
        database.transact(sql -> {
            int number = 1
                    + sql.find(last, row -> row.getInt(1), chat.key(), message).orElseThrow();
            sql.update(
                    insert,
                    chat.key(),
                    message,
                    press.source(),
                    number,
                    press.before(),
                    press.after(),
                    clock.instant());
            return sql.update(trim, chat.key(), message, number - KEPT_PER_MESSAGE);
        });
    }

    @Override
    public void forget(ChatId chat, String message) {
        database.update("DELETE FROM press WHERE chat = ? AND message = ?", chat.key(), message);
    }
}
