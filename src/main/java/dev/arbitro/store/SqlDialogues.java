package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.DialogueStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/** A row for each recent dialogue. */
record SqlDialogues(Database database) implements DialogueStore {

    @Override
    public Optional<Progress> find(ChatId chat, String user) {
        return database.read(sql -> sql.find(
                "SELECT command, state, answer_id, state_before, lapses_at FROM dialogue WHERE chat = ? AND user_id = ?",
                SqlDialogues::read,
                chat.key(),
                user));
    }

    @Override
    public void save(ChatId chat, String user, Progress progress) {
        database.update(
                """
                INSERT INTO dialogue (chat, user_id, command, state, answer_id, state_before, lapses_at)
                VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (chat, user_id) DO UPDATE
                SET command = excluded.command, state = excluded.state, answer_id = excluded.answer_id,
                    state_before = excluded.state_before, lapses_at = excluded.lapses_at
                """,
                chat.key(),
                user,
                progress.command(),
                progress.state(),
                progress.lastStep().map(Step::answer),
                progress.lastStep().map(Step::stateBefore),
                progress.expiresAt());
    }

    @Override
    public void remove(ChatId chat, String user) {
        database.update("DELETE FROM dialogue WHERE chat = ? AND user_id = ?", chat.key(), user);
    }

    private static Progress read(ResultSet row) throws SQLException {
        String answer = row.getString(3);
        return new Progress(
                row.getString(1),
                Optional.ofNullable(row.getString(2)),
                answer == null ? Optional.empty() : Optional.of(new Step(answer, row.getString(4))),
                Instant.ofEpochMilli(row.getLong(5)));
    }
}
