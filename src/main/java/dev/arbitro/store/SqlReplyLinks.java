package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.ReplyLinks;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A row for each recent reply. */
public record SqlReplyLinks(Database database, Clock clock) implements ReplyLinks {

    private static final String SELECT = """
            SELECT asking_id, asking_digest, reply_id, further_ids, form, reply_digest
            FROM reply_link WHERE chat = ?
            """;

    @Override
    public Optional<Link> findBySource(ChatId chat, int message) {
        return database.read(sql -> sql.find(SELECT + "AND asking_id = ?", SqlReplyLinks::read, chat.key(), message));
    }

    @Override
    public Optional<Link> findByReply(ChatId chat, int message) {
        return database.read(sql -> sql.find(SELECT + "AND reply_id = ?", SqlReplyLinks::read, chat.key(), message));
    }

    @Override
    public void save(ChatId chat, Link link) {
        SourceMessage source = link.source();
        String further = link.messages().stream().skip(1).map(String::valueOf).collect(Collectors.joining(" "));
        database.update(
                """
                INSERT INTO reply_link (chat, asking_id, asking_digest, reply_id, further_ids, form, reply_digest, saved_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (chat, asking_id) DO UPDATE
                SET asking_digest = excluded.asking_digest, reply_id = excluded.reply_id,
                    further_ids = excluded.further_ids, form = excluded.form, reply_digest = excluded.reply_digest,
                    saved_at = excluded.saved_at
                """,
                chat.key(),
                source.message(),
                source.digest(),
                link.messages().get(0),
                further,
                link.form().name(),
                link.digest(),
                clock.instant());
    }

    private static Link read(ResultSet row) throws SQLException {
        List<Integer> messages = Stream.of((row.getInt(3) + " " + row.getString(4)).split(" "))
                .map(Integer::valueOf)
                .toList();
        return new Link(
                new SourceMessage(row.getInt(1), row.getString(2)),
                messages,
                Form.valueOf(row.getString(5)),
                row.getString(6));
    }
}
