package dev.arbitro.store;

import dev.arbitro.core.Dialogue;
import dev.arbitro.core.store.ChatId;
import dev.arbitro.core.store.DialogueStore;
import java.time.Instant;
import java.util.Optional;

/** A row for each open dialogue. */
public record SqlDialogues(Database database) implements DialogueStore {

    @Override
    public Optional<Waiting> find(ChatId chat, String user) {
        return database.run(sql -> sql.find(
                "SELECT command, state, lapses_at FROM dialogue WHERE chat = ? AND user_id = ?",
                row -> new Waiting(
                        new Dialogue(row.getString(1), row.getString(2)), Instant.ofEpochMilli(row.getLong(3))),
                chat.key(),
                user));
    }

    @Override
    public void save(ChatId chat, String user, Waiting waiting) {
        Dialogue dialogue = waiting.dialogue();
        database.run(sql -> sql.update("""
                INSERT INTO dialogue VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (chat, user_id) DO UPDATE
                SET command = excluded.command, state = excluded.state, lapses_at = excluded.lapses_at
                """, chat.key(), user, dialogue.command(), dialogue.state(), waiting.lapses()));
    }

    @Override
    public void remove(ChatId chat, String user) {
        database.run(sql -> sql.update("DELETE FROM dialogue WHERE chat = ? AND user_id = ?", chat.key(), user));
    }
}
