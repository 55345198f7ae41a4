package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Settings;
import dev.arbitro.core.store.SettingsStore;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A row for each setting that a chat has chosen. */
public record SqlSettings(Database database) implements SettingsStore {

    @Override
    public Settings load(ChatId chat) {
        List<Map.Entry<String, String>> rows = database.read(sql -> sql.query(
                "SELECT name, value FROM chat_setting WHERE chat = ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                chat.key()));
        return new Settings(rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Part of the caller's transaction. */
    static void save(Sql sql, ChatId chat, Settings changes) throws SQLException {
        // In one order, so that two copies cannot deadlock.
        for (Map.Entry<String, String> change : new TreeMap<>(changes.chosen()).entrySet()) {
            sql.update("""
                    INSERT INTO chat_setting (chat, name, value) VALUES (?, ?, ?)
                    ON CONFLICT (chat, name) DO UPDATE SET value = excluded.value
                    """, chat.key(), change.getKey(), change.getValue());
        }
    }

    @Override
    public void move(ChatId from, ChatId to) {
        database.transact(sql -> {
            sql.update("""
                    INSERT INTO chat_setting (chat, name, value) SELECT ?, name, value FROM chat_setting WHERE chat = ?
                    ON CONFLICT DO NOTHING
                    """, to.key(), from.key());
            return sql.update("DELETE FROM chat_setting WHERE chat = ?", from.key());
        });
    }
}
