package dev.arbitro.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.GameRange;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.store.GameStore;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;

/** Changes chats' games. The static methods are part of the caller's transaction. */
public record SqlGames(Database database) implements GameStore {

    /**
     * The others that hold something of a chat's. Its counters and its effects' sources stay, so that an old button or
     * a redelivered message cannot act on a new game.
     */
    private static final List<String> CHAT_TABLES =
            List.of("chat_setting", "dialogue", "prompt", "press", "reply_link", "player_link", "season", "upload");

    private static final int REMOVED_AT_A_TIME = 2000;

    @Override
    public GameLog seenFrom(Place place) {
        return new SqlGameLog(database, place);
    }

    /** Locks the chat's log and advances its revision, unless that is no longer the one expected. */
    static boolean advance(Sql sql, ChatId chat, long expected, Instant now) throws SQLException {
        if (expected == LogHead.EMPTY.revision()) {
            createHead(sql, chat);
        }
        String advance = "UPDATE game_log SET revision = revision + 1, changed_at = ? WHERE chat = ? AND revision = ?";
        return sql.update(advance, now, chat.key(), expected) == 1;
    }

    private static void createHead(Sql sql, ChatId chat) throws SQLException {
        sql.update(
                "INSERT INTO game_log (chat, revision, last_game, games) VALUES (?, 0, 0, 0) ON CONFLICT DO NOTHING",
                chat.key());
    }

    static void apply(Sql sql, Place place, Effect.LogChange change) throws SQLException {
        String chat = place.chat().key();
        if (change instanceof Effect.Irreversible irreversible) {
            seal(sql, chat, irreversible.message());
        }
        if (change instanceof Effect.Append append) {
            SqlAppends appends = new SqlAppends(sql, place);
            appends.write(List.of(append));
            appends.markUsed(append);
        } else if (change instanceof Effect.AppendAll all) {
            new SqlAppends(sql, place).write(all.games());
        } else if (change instanceof Effect.LinkPlayers players) {
            SqlClub.link(sql, chat, players.links());
        } else if (change instanceof Effect.SaveSeasons seasons) {
            SqlClub.saveSeasons(sql, chat, seasons.seasons());
        } else if (change instanceof Effect.RemoveGame remove) {
            remove(sql, chat, remove.games());
        } else {
            for (String table : CHAT_TABLES) {
                sql.update("DELETE FROM " + table + " WHERE chat = ?", chat);
            }
            sql.update("UPDATE game_log SET games = 0, forgotten = last_game WHERE chat = ?", chat);
        }
    }

    /** A button or an edit may ask, and then its message is older than some entries. */
    private static void seal(Sql sql, String chat, long asking) throws SQLException {
        long latestEntry = sql.find(
                        "SELECT MAX(message_id) FROM game_entry WHERE chat = ?", row -> row.getLong(1), chat)
                .orElseThrow();
        long latest = Math.max(asking, latestEntry);
        sql.update(
                "UPDATE game_log SET sealed_message = ? WHERE chat = ? AND sealed_message < ?", latest, chat, latest);
    }

    /** In steps, since PostgreSQL is given only seconds for a statement. */
    private static void remove(Sql sql, String chat, GameRange games) throws SQLException {
        String among = " WHERE chat = ? AND game BETWEEN ? AND ?";
        for (int first = games.first(); first <= games.last(); first += REMOVED_AT_A_TIME) {
            int last = Math.min(games.last(), first + REMOVED_AT_A_TIME - 1);
            sql.update(
                    "UPDATE game_log SET games = games - (SELECT COUNT(*) FROM game" + among + ") WHERE chat = ?",
                    chat,
                    first,
                    last,
                    chat);
            for (String table : ForgottenGames.GAME_TABLES) {
                sql.update("DELETE FROM " + table + among, chat, first, last);
            }
        }
    }

    @Override
    public void move(ChatId from, ChatId to) {
        ForgottenGames.purge(database, from.key());
        database.transactDurably(sql -> {
            // Advancing a revision locks that log, and makes any command that has read it run again.
            String advance = "UPDATE game_log SET revision = revision + ? WHERE chat = ?";
            if (sql.update(advance, 1, from.key()) == 0) {
                return 0;
            }
            LogHead moved = SqlGameLog.head(sql, from.key());
            createHead(sql, to);
            sql.update(advance, moved.revision(), to.key());
            int offset = SqlGameLog.head(sql, to.key()).lastGame();
            SqlClub.move(sql, from.key(), to.key(), offset);
            // The new chat numbers its messages afresh.
            sql.update("UPDATE game_entry SET message_id = 0, source = 'moved/' || source WHERE chat = ?", from.key());
            sql.update("DELETE FROM game_user WHERE chat = ?", to.key());
            for (String table : ForgottenGames.GAME_TABLES) {
                sql.update(
                        "UPDATE " + table + " SET chat = ?, game = game + ? WHERE chat = ?",
                        to.key(),
                        offset,
                        from.key());
            }
            sql.update(
                    "UPDATE game_log SET last_game = last_game + ?, games = games + ? WHERE chat = ?",
                    moved.lastGame(),
                    moved.games(),
                    to.key());
            return sql.update("DELETE FROM game_log WHERE chat = ?", from.key());
        });
    }
}
