package dev.arbitro.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Deletes the rows of forgotten games in short transactions, so that other chats can write in between. */
final class ForgottenGames {
    /** After a game's number, leaves out the games that are forgotten, but not yet deleted. It takes the chat. */
    static final String KEPT = " > (SELECT forgotten FROM game_log WHERE chat = ?)";

    private static final int ENTRIES_AT_A_TIME = 500;

    private static final String LAST_OF_BATCH = """
            SELECT MAX(game) FROM (
                SELECT game FROM game_entry
                WHERE chat = ? AND game <= (SELECT forgotten FROM game_log WHERE chat = ?) ORDER BY game LIMIT ?) batch
            """;

    /** Those with rows that belong to one game. */
    static final List<String> GAME_TABLES =
            List.of("game", "game_entry", "game_user", "game_player", "game_score", "due_post");

    private ForgottenGames() {}

    /** Finishes what a crash or a failure of the store cut short. */
    static void purgeAll(Database database) {
        List<String> chats = database.run(sql -> sql.query("""
                SELECT chat FROM game_log l
                WHERE forgotten > 0 AND EXISTS (SELECT 1 FROM game WHERE chat = l.chat AND game <= l.forgotten)
                """, row -> row.getString(1)));
        chats.forEach(chat -> purge(database, chat));
    }

    static void purge(Database database, String chat) {
        boolean mayBeMore = true;
        while (mayBeMore) {
            mayBeMore = database.transact(sql -> purgeBatch(sql, chat));
        }
    }

    /** Returns whether there was anything to delete. */
    private static boolean purgeBatch(Sql sql, String chat) throws SQLException {
        // Writing first takes the chat's lock, and SQLite's, before anything is read.
        sql.update("UPDATE game_log SET forgotten = forgotten WHERE chat = ?", chat);
        Optional<Integer> last = sql.find(LAST_OF_BATCH, row -> row.getInt(1), chat, chat, ENTRIES_AT_A_TIME)
                .filter(game -> game > 0);
        if (last.isPresent()) {
            for (String table : GAME_TABLES) {
                sql.update("DELETE FROM " + table + " WHERE chat = ? AND game <= ?", chat, last.get());
            }
        }
        return last.isPresent();
    }
}
