package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.store.DuePost;
import dev.arbitro.core.store.PostStore;
import dev.arbitro.core.text.Language;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** One row for each game that posts. */
public record SqlPosts(Database database) implements PostStore {
    /** The due time of a game that has sent its last post. Its row stays, to say which those were. */
    private static final Instant NEVER = Instant.ofEpochMilli(Long.MAX_VALUE);

    private static final int MAX_AT_A_TIME = 2000;

    private static final String DUE = """
            SELECT p.id, p.chat, g.channel, g.room, p.game, p.language, p.revision, p.posted_until, p.due_at
            FROM due_post p JOIN game g ON g.chat = p.chat AND g.game = p.game
            WHERE p.due_at <= ? AND p.held_until <= ?
            """;

    private static final String UNCHANGED = " WHERE id = ? AND revision = ? AND posted_until = ?";

    /** A post that was due before the entry, and is not yet sent, stays due. */
    static final String SCHEDULE = """
            INSERT INTO due_post (id, chat, game, language, revision, posted_until, due_at, held_until)
            VALUES (?, ?, ?, ?, ?, ?, ?, 0)
            ON CONFLICT (chat, game) DO UPDATE SET
                revision = excluded.revision,
                posted_until = CASE
                    WHEN due_post.due_at <= excluded.posted_until OR due_post.posted_until > excluded.posted_until
                    THEN due_post.posted_until ELSE excluded.posted_until END,
                due_at = CASE WHEN due_post.due_at <= excluded.posted_until THEN due_post.due_at ELSE excluded.due_at END
            """;

    /** Adds the game to a batch of {@link #SCHEDULE}. What was due before its entry is old news. */
    static void schedule(Sql.Batch batch, String chat, Effect.Append append, Effect.Posts posts) {
        Instant now = append.entries().get(append.entries().size() - 1).time();
        batch.add(
                ThreadLocalRandom.current().nextLong(Long.MAX_VALUE),
                chat,
                append.game(),
                posts.language().code(),
                append.revision() + 1,
                now,
                posts.times().stream()
                        .filter(now::isBefore)
                        .min(Comparator.naturalOrder())
                        .orElse(NEVER));
    }

    @Override
    public List<DuePost> due(String platform, Instant now) {
        String query = DUE + "AND p.chat LIKE ? ORDER BY p.due_at LIMIT ?";
        return database.read(
                sql -> sql.query(query, row -> read(platform, row), now, now, platform + ":%", MAX_AT_A_TIME));
    }

    @Override
    public Optional<DuePost> current(DuePost post, Instant now) {
        String platform = post.place().chat().platform();
        return database.read(sql -> sql.find(DUE + "AND p.id = ?", row -> read(platform, row), now, now, post.id()));
    }

    private static DuePost read(String platform, ResultSet row) throws SQLException {
        ChatId chat = new ChatId(platform, row.getString(2).substring(platform.length() + 1));
        return new DuePost(
                row.getLong(1),
                new Place(chat, row.getString(3), row.getString(4), true),
                row.getInt(5),
                Language.of(row.getString(6)).orElse(Language.EN),
                row.getLong(7),
                Instant.ofEpochMilli(row.getLong(8)),
                Instant.ofEpochMilli(row.getLong(9)));
    }

    @Override
    public boolean hold(DuePost post, Instant now, Instant until) {
        String hold = "UPDATE due_post SET held_until = ?" + UNCHANGED + " AND held_until <= ?";
        return database.update(hold, until, post.id(), post.revision(), post.postedUntil(), now) == 1;
    }

    @Override
    public boolean advance(DuePost post, Instant postedUntil, Optional<Instant> next) {
        String advance = "UPDATE due_post SET posted_until = ?, due_at = ?, held_until = 0" + UNCHANGED;
        return database.update(advance, postedUntil, next.orElse(NEVER), post.id(), post.revision(), post.postedUntil())
                == 1;
    }

    @Override
    public void putBack(DuePost post, Instant until) {
        String putBack = "UPDATE due_post SET posted_until = ?, due_at = ?, held_until = ? WHERE id = ?";
        database.update(putBack, post.postedUntil(), post.due(), until, post.id());
    }

    @Override
    public void drop(DuePost post) {
        database.update("DELETE FROM due_post WHERE id = ?", post.id());
    }
}
