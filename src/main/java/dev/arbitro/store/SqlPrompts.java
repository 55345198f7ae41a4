package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.PromptStore;
import java.time.Clock;
import java.util.Optional;

/** A row for each prompt that has not been withdrawn. */
public record SqlPrompts(Database database, Clock clock) implements PromptStore {

    @Override
    public Optional<Integer> find(ChatId chat, String user) {
        String select = "SELECT message_id FROM prompt WHERE chat = ? AND user_id = ?";
        return database.read(sql -> sql.find(select, row -> row.getInt(1), chat.key(), user));
    }

    @Override
    public void save(ChatId chat, String user, int message) {
        String upsert = """
                INSERT INTO prompt (chat, user_id, message_id, saved_at) VALUES (?, ?, ?, ?)
                ON CONFLICT (chat, user_id) DO UPDATE SET message_id = excluded.message_id, saved_at = excluded.saved_at
                """;
        database.update(upsert, chat.key(), user, message, clock.instant());
    }

    @Override
    public void remove(ChatId chat, String user, int message) {
        String delete = "DELETE FROM prompt WHERE chat = ? AND user_id = ? AND message_id = ?";
        database.update(delete, chat.key(), user, message);
    }
}
