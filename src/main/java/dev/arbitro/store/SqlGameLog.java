package dev.arbitro.store;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Place;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads one chat's games. Every query follows an index, so none but the standings' grows with the chat's history. */
final class SqlGameLog implements GameLog {
    /** Scores are read in pages, which bounds the memory and lets others use the connection in between. */
    private static final int PAGE_ROWS = 5000;

    private static final String SCORES = """
            SELECT played_on, game, seat, player_id, name, amount, place, points, buy_in, currency FROM game_score
            WHERE chat = ? AND league = ? AND (played_on, game, seat) > (?, ?, ?) AND played_on <= ?
            ORDER BY played_on, game, seat LIMIT ?
            """;

    private final Database database;
    private final String chat;
    private final String channel;

    SqlGameLog(Database database, Place place) {
        this.database = database;
        this.chat = place.chat().key();
        this.channel = place.channel();
    }

    @Override
    public LogHead head() {
        return read(sql -> head(sql, chat));
    }

    static LogHead head(Sql sql, String chat) throws SQLException {
        return sql.find(
                        "SELECT revision, last_game, games FROM game_log WHERE chat = ?",
                        row -> new LogHead(row.getLong(1), row.getInt(2), row.getInt(3)),
                        chat)
                .orElse(LogHead.EMPTY);
    }

    @Override
    public boolean hasApplied(String source) {
        return read(sql -> SqlEffects.hasApplied(sql, chat, source));
    }

    @Override
    public Optional<LoggedGame> game(int number) {
        return read(sql -> load(sql, number));
    }

    @Override
    public Optional<LoggedGame> withEntryFromSource(String source) {
        return games("SELECT game FROM game_entry WHERE chat = ? AND source = ? LIMIT 1", chat, source).stream()
                .findAny();
    }

    @Override
    public Optional<LoggedGame> withEntryFromMessage(long message) {
        return games("SELECT game FROM game_entry WHERE chat = ? AND message_id = ? LIMIT 1", chat, message).stream()
                .findAny();
    }

    @Override
    public List<LoggedGame> open(String kind) {
        String query = "SELECT game FROM game WHERE chat = ? AND channel = ? AND kind = ? AND is_open = 1";
        return games(query, chat, channel, kind).stream()
                .filter(LoggedGame::isOpen)
                .sorted(Comparator.comparingInt(LoggedGame::number))
                .toList();
    }

    @Override
    public List<LoggedGame> closed(String kind, int limit) {
        return games("""
                SELECT game FROM game WHERE chat = ? AND channel = ? AND kind = ? AND is_open = 0
                ORDER BY revision DESC LIMIT ?
                """, chat, channel, kind, limit);
    }

    @Override
    public Optional<LoggedGame> lastUsedBy(String kind, String user) {
        String query = "SELECT game FROM game_user WHERE chat = ? AND channel = ? AND kind = ? AND user_id = ?";
        return games(query, chat, channel, kind, user).stream().findAny();
    }

    @Override
    public Optional<String> nameOf(String playerId) {
        String query = "SELECT name FROM game_score WHERE chat = ? AND player_id = ? ORDER BY game LIMIT 1";
        return read(sql -> sql.find(query, row -> row.getString(1), chat, playerId));
    }

    private record ScoreRow(int day, int game, int seat, FinalScore score) {}

    @Override
    public void forEachScore(String league, Period period, Consumer<FinalScore> action) {
        List<ScoreRow> page = scoresAfter(league, (int) period.first().toEpochDay(), 0, 0, period);
        page.forEach(row -> action.accept(row.score()));
        while (page.size() == PAGE_ROWS) {
            ScoreRow last = page.get(PAGE_ROWS - 1);
            page = scoresAfter(league, last.day(), last.game(), last.seat(), period);
            page.forEach(row -> action.accept(row.score()));
        }
    }

    private List<ScoreRow> scoresAfter(String league, int day, int game, int seat, Period period) {
        int lastDay = (int) period.last().toEpochDay();
        return read(sql ->
                sql.query(SCORES, row -> scoreIn(row, league), chat, league, day, game, seat, lastDay, PAGE_ROWS));
    }

    private static ScoreRow scoreIn(ResultSet row, String league) throws SQLException {
        int day = row.getInt(1);
        int game = row.getInt(2);
        Participant player = new Participant(row.getString(4), row.getString(5));
        return new ScoreRow(
                day,
                game,
                row.getInt(3),
                new FinalScore(
                        league,
                        LocalDate.ofEpochDay(day),
                        game,
                        player,
                        row.getLong(6),
                        row.getDouble(7),
                        row.getLong(8),
                        row.getLong(9),
                        row.getString(10)));
    }

    /** The games whose numbers a query finds. */
    private List<LoggedGame> games(String query, Object... values) {
        return read(sql -> {
            List<LoggedGame> games = new ArrayList<>();
            for (int number : sql.query(query, row -> row.getInt(1), values)) {
                load(sql, number).ifPresent(games::add);
            }
            return games;
        });
    }

    private Optional<LoggedGame> load(Sql sql, int number) throws SQLException {
        List<LogEntry> entries = sql.query("""
                SELECT entry, revision, source, message_id, user_id, user_name, entered_at FROM game_entry
                WHERE chat = ? AND game = ? ORDER BY seq
                """, SqlGameLog::entryIn, chat, number);
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        return sql.find(
                "SELECT kind, channel, is_open FROM game WHERE chat = ? AND game = ?",
                row -> new LoggedGame(number, row.getString(1), row.getString(2), row.getInt(3) == 1, entries),
                chat,
                number);
    }

    private static LogEntry entryIn(ResultSet row) throws SQLException {
        return new LogEntry(
                row.getString(1),
                row.getLong(2),
                row.getString(3),
                row.getLong(4),
                row.getString(5),
                row.getString(6),
                Instant.ofEpochMilli(row.getLong(7)));
    }

    private <T> T read(Database.Work<T> work) {
        try {
            return database.run(work);
        } catch (StoreException logged) {
            throw Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("log.unread"))
                    .toException();
        }
    }
}
