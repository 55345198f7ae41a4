package dev.arbitro.store;

import static dev.arbitro.store.ForgottenGames.KEPT;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.log.WhoIsWho;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A chat's players and seasons. Each method is part of the caller's transaction. */
final class SqlClub {

    /**
     * Steps along the index from one player to the next, so its cost does not grow with their games. A name keeps its
     * first spelling, and an account goes by its latest name.
     */
    private static final String FINISHERS = """
            WITH RECURSIVE player (id) AS (
              SELECT MIN(player_id) FROM game_score WHERE chat = ?
              UNION ALL
              SELECT (SELECT MIN(player_id) FROM game_score WHERE chat = ? AND player_id > id) FROM player WHERE id IS NOT NULL)
            SELECT id, name FROM (
              SELECT id,
                (SELECT MIN(game) FROM game_score WHERE chat = ? AND player_id = id AND game %s) AS earliest,
                (SELECT MAX(game) FROM game_score WHERE chat = ? AND player_id = id) AS latest
              FROM player) span CROSS JOIN game_score s
            WHERE earliest IS NOT NULL AND s.chat = ? AND s.player_id = id
              AND s.game = CASE WHEN id LIKE '<@%%' THEN latest ELSE earliest END
            ORDER BY earliest, s.seat
            """.formatted(KEPT);

    private static final String SEATED = "SELECT player_id, name FROM game_player p WHERE chat = ? AND game" + KEPT;

    private SqlClub() {}

    static WhoIsWho players(Sql sql, String chat) throws SQLException {
        Map<String, Participant> stored = new LinkedHashMap<>();
        sql.query(FINISHERS, SqlClub::playerIn, chat, chat, chat, chat, chat, chat)
                .forEach(player -> stored.putIfAbsent(player.id(), player));
        sql.query(SEATED + " ORDER BY game, seat", SqlClub::playerIn, chat, chat)
                .forEach(player -> stored.putIfAbsent(player.id(), player));
        List<WhoIsWho.Link> links = sql.query(
                "SELECT player_id, name, target FROM player_link WHERE chat = ? ORDER BY player_id",
                row -> new WhoIsWho.Link(playerIn(row), row.getString(3)),
                chat);
        return new WhoIsWho(List.copyOf(stored.values()), links);
    }

    static List<Participant> seatedIn(Sql sql, String chat, String channel) throws SQLException {
        String here = " AND EXISTS (SELECT 1 FROM game g WHERE g.chat = p.chat AND g.game = p.game AND g.channel = ?)";
        return sql.query(SEATED + here, SqlClub::playerIn, chat, chat, channel);
    }

    private static Participant playerIn(ResultSet row) throws SQLException {
        return new Participant(row.getString(1), row.getString(2));
    }

    static void link(Sql sql, String chat, List<WhoIsWho.Link> links) throws SQLException {
        for (WhoIsWho.Link link : links) {
            sql.update("""
                    INSERT INTO player_link VALUES (?, ?, ?, ?)
                    ON CONFLICT (chat, player_id) DO UPDATE SET name = excluded.name, target = excluded.target
                    """, chat, link.from().id(), link.from().name(), link.to());
        }
    }

    static List<Season> seasons(Sql sql, String chat) throws SQLException {
        return sql.query(
                """
                SELECT name, first_day, after_game, last_day, last_game FROM season WHERE chat = ?
                ORDER BY first_day, after_game, last_day
                """,
                row -> new Season(
                        row.getString(1),
                        new Period(
                                LocalDate.ofEpochDay(row.getInt(2)),
                                row.getInt(3),
                                LocalDate.ofEpochDay(row.getInt(4)),
                                row.getInt(5))),
                chat);
    }

    static void saveSeasons(Sql sql, String chat, List<Season> seasons) throws SQLException {
        sql.update("DELETE FROM season WHERE chat = ?", chat);
        for (Season season : seasons) {
            Period period = season.period();
            sql.update(
                    "INSERT INTO season VALUES (?, ?, ?, ?, ?, ?)",
                    chat,
                    season.name(),
                    (int) period.first().toEpochDay(),
                    period.afterGame(),
                    (int) period.last().toEpochDay(),
                    period.lastGame());
        }
    }

    /** What the new chat has already is kept. The games that move are numbered after its {@code offset}. */
    static void move(Sql sql, String from, String to, int offset) throws SQLException {
        sql.update(
                "INSERT INTO player_link SELECT ?, player_id, name, target FROM player_link WHERE chat = ? ON CONFLICT DO NOTHING",
                to,
                from);
        sql.update("""
                INSERT INTO season
                SELECT ?, name, first_day, after_game + ?, last_day, CASE WHEN last_game = ? THEN last_game ELSE last_game + ? END
                FROM season WHERE chat = ? ON CONFLICT DO NOTHING
                """, to, offset, Period.ALWAYS.lastGame(), offset, from);
        sql.update("DELETE FROM player_link WHERE chat = ?", from);
        sql.update("DELETE FROM season WHERE chat = ?", from);
    }
}
