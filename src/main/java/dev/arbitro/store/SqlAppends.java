package dev.arbitro.store;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Participant;
import java.sql.SQLException;
import java.util.Iterator;

/** Writes entries, with all that their games now are, in batches. It is part of the caller's transaction. */
final class SqlAppends {
    private static final int GAMES_AT_A_TIME = 500;

    private final Sql sql;
    private final Place place;
    private final String chat;
    private int newGames;
    private int lastGame;

    private final Sql.Batch games = new Sql.Batch("""
            INSERT INTO game (chat, game, kind, channel, room, opening, is_open, revision) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (chat, game) DO UPDATE
            SET opening = excluded.opening, is_open = excluded.is_open, revision = excluded.revision
            """);
    private final Sql.Batch entries = new Sql.Batch("""
            INSERT INTO game_entry (chat, game, seq, entry, revision, source, message_id, user_id, user_name, entered_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """);
    private final Sql.Batch oldSeats = new Sql.Batch("DELETE FROM game_player WHERE chat = ? AND game = ?");
    private final Sql.Batch seats = new Sql.Batch("INSERT INTO game_player VALUES (?, ?, ?, ?, ?)");
    private final Sql.Batch oldScores = new Sql.Batch("DELETE FROM game_score WHERE chat = ? AND game = ?");
    private final Sql.Batch scores = new Sql.Batch("""
            INSERT INTO game_score
                (chat, game, seat, league, played_on, player_id, name, amount, place, points, buy_in, currency)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """);
    private final Sql.Batch oldPosts = new Sql.Batch("DELETE FROM due_post WHERE chat = ? AND game = ?");
    private final Sql.Batch posts = new Sql.Batch(SqlPosts.SCHEDULE);

    SqlAppends(Sql sql, Place place) {
        this.sql = sql;
        this.place = place;
        this.chat = place.chat().key();
    }

    void write(Iterable<Effect.Append> appends) throws SQLException {
        for (Iterator<Effect.Append> rest = appends.iterator(); rest.hasNext(); ) {
            for (int count = 0; count < GAMES_AT_A_TIME && rest.hasNext(); count++) {
                add(rest.next());
            }
            sql.run(games, entries, oldSeats, seats, oldScores, scores, oldPosts, posts);
        }
        if (newGames > 0) {
            countNewGames();
        }
    }

    /** Notes that this is the game that its user last made an entry in. */
    void markUsed(Effect.Append append) throws SQLException {
        sql.update(
                """
                INSERT INTO game_user (chat, channel, kind, user_id, game) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (chat, channel, kind, user_id) DO UPDATE SET game = excluded.game
                """,
                chat,
                place.channel(),
                append.kind(),
                append.entries().get(0).user(),
                append.game());
    }

    private void add(Effect.Append append) {
        int game = append.game();
        if (append.after() == 0) {
            newGames++;
            lastGame = Math.max(lastGame, game);
        } else {
            oldSeats.add(chat, game);
            oldScores.add(chat, game);
        }
        if (append.posts().isPresent()) {
            SqlPosts.schedule(posts, chat, append, append.posts().get());
        } else if (append.after() > 0) {
            oldPosts.add(chat, game);
        }
        games.add(
                chat,
                game,
                append.kind(),
                place.channel(),
                place.room(),
                append.opening(),
                append.isOpen() ? 1 : 0,
                append.revision() + 1);
        int seq = append.after();
        for (LogEntry entry : append.entries()) {
            entries.add(
                    chat,
                    game,
                    ++seq,
                    entry.text(),
                    entry.revision(),
                    entry.source(),
                    entry.message(),
                    entry.user(),
                    entry.userName(),
                    entry.time());
        }
        int seat = 0;
        for (Participant player : append.seated()) {
            seats.add(chat, game, seat++, player.id(), player.name());
        }
        seat = 0;
        for (FinalScore score : append.scores()) {
            scores.add(
                    chat,
                    game,
                    seat++,
                    score.league(),
                    (int) score.day().toEpochDay(),
                    score.player().id(),
                    score.player().name(),
                    score.amount(),
                    score.place(),
                    score.points(),
                    score.buyIn(),
                    score.currency());
        }
    }

    private void countNewGames() throws SQLException {
        sql.update("UPDATE game_log SET last_game = ?, games = games + ? WHERE chat = ?", lastGame, newGames, chat);
        if (!place.room().isEmpty() && !place.room().equals(place.channel())) {
            // Games from before schema 4 learn here which channel their thread is in.
            sql.update(
                    "UPDATE game SET room = ? WHERE chat = ? AND channel = ? AND room = ''",
                    place.room(),
                    chat,
                    place.channel());
        }
    }
}
