package dev.arbitro.store;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Place;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Players;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads one chat's games. Every query follows an index, so none but the standings' grows with the chat's history. */
final class SqlGameLog implements GameLog {
    /** Scores are read in pages, which bounds the memory and lets others use the connection in between. */
    private static final int PAGE_ROWS = 5000;

    /** Leaves out the games that are forgotten, but not yet deleted. It takes the chat. */
    static final String KEPT = " > (SELECT forgotten FROM game_log WHERE chat = ?)";

    private static final String SCORES = """
            SELECT played_on, game, seat, player_id, name, amount, place, points, buy_in, currency FROM game_score s
            WHERE chat = ? AND league = ? AND (played_on, game, seat) > (?, ?, ?) AND played_on <= ? AND game %s
              AND (? = '' OR EXISTS (
                SELECT 1 FROM game g WHERE g.chat = s.chat AND g.game = s.game AND (g.room = ? OR g.channel IN (?, ?))))
            ORDER BY played_on, game, seat LIMIT ?
            """.formatted(KEPT);

    private static final String ENTRY =
            "e.entry, e.revision, e.source, e.message_id, e.user_id, e.user_name, e.entered_at";

    private static final String OPENINGS = """
            FROM game g CROSS JOIN game_entry e
            WHERE e.chat = g.chat AND e.game = g.game AND e.seq = g.opening AND g.chat = ? AND g.game %s
            """.formatted(KEPT);

    private final Database database;
    private final String chat;
    private final String channel;
    private final String room;
    private Players players = Players.NONE;
    private long playersStamp = LogHead.EMPTY.stamp();

    SqlGameLog(Database database, Place place) {
        this.database = database;
        this.chat = place.chat().key();
        this.channel = place.channel();
        this.room = place.room();
    }

    @Override
    public LogHead head() {
        return read(sql -> head(sql, chat));
    }

    static LogHead head(Sql sql, String chat) throws SQLException {
        return sql.find(
                        "SELECT revision, last_game, games, changed_at, sealed_message, unstamped_revision FROM game_log WHERE chat = ?",
                        row -> new LogHead(
                                row.getLong(1),
                                row.getInt(2),
                                row.getInt(3),
                                row.getLong(4),
                                row.getLong(5),
                                row.getLong(6)),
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
        return found("SELECT game FROM game_entry WHERE chat = ? AND source = ? LIMIT 1", chat, source);
    }

    @Override
    public Optional<LoggedGame> withEntryFromMessage(long message) {
        return found("SELECT game FROM game_entry WHERE chat = ? AND message_id = ? LIMIT 1", chat, message);
    }

    @Override
    public List<LoggedGame> open(String kind) {
        return listed(kind, true, MAX_GAMES).stream()
                .sorted(Comparator.comparingInt(LoggedGame::number))
                .toList();
    }

    @Override
    public List<LoggedGame> closed(String kind, int limit) {
        return listed(kind, false, limit);
    }

    @Override
    public Optional<LoggedGame> lastUsedBy(String kind, String user) {
        String query = "SELECT game FROM game_user WHERE chat = ? AND channel = ? AND kind = ? AND user_id = ?";
        return found(query, chat, channel, kind, user);
    }

    @Override
    public Set<Integer> openedByOthers(String user) {
        String query = "SELECT g.game " + OPENINGS + " AND e.user_id <> ?";
        return Set.copyOf(read(sql -> sql.query(query, row -> row.getInt(1), chat, chat, user)));
    }

    /** A line is read several times over, so the players are kept for as long as the log stands still. */
    @Override
    public Players players() {
        long stamp = head().stamp();
        if (stamp != playersStamp) {
            players = read(sql -> SqlClub.players(sql, chat));
            playersStamp = stamp;
        }
        return players;
    }

    @Override
    public List<Participant> seated() {
        return read(sql -> SqlClub.seatedIn(sql, chat, channel));
    }

    @Override
    public List<Season> seasons() {
        return read(sql -> SqlClub.seasons(sql, chat));
    }

    private record ScoreRow(int day, int game, int seat, FinalScore score) {}

    @Override
    public void forEachScore(String league, Period period, Reach reach, Consumer<FinalScore> action) {
        String within = reach == Reach.CHANNEL ? room : "";
        List<ScoreRow> page = scoresAfter(league, (int) period.first().toEpochDay(), 0, 0, period, within);
        page.forEach(row -> action.accept(row.score()));
        while (page.size() == PAGE_ROWS) {
            ScoreRow last = page.get(PAGE_ROWS - 1);
            page = scoresAfter(league, last.day(), last.game(), last.seat(), period, within);
            page.forEach(row -> action.accept(row.score()));
        }
    }

    private List<ScoreRow> scoresAfter(String league, int day, int game, int seat, Period period, String within) {
        int lastDay = (int) period.last().toEpochDay();
        return read(sql -> sql.query(
                SCORES,
                row -> scoreIn(row, league),
                chat,
                league,
                day,
                game,
                seat,
                lastDay,
                chat,
                within,
                within,
                within,
                channel,
                PAGE_ROWS));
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

    /** This place's games, the one that changed last first, with no entry read but each one's opening. */
    private List<LoggedGame> listed(String kind, boolean isOpen, int limit) {
        String query = "SELECT " + ENTRY + ", g.game, g.revision " + OPENINGS
                + " AND g.channel = ? AND g.kind = ? AND g.is_open = ? ORDER BY g.revision DESC LIMIT ?";
        Sql.Row<LoggedGame> reader = row -> {
            int number = row.getInt(8);
            Entries entries = Entries.deferred(entryIn(row), () -> entriesOf(number));
            return new LoggedGame(number, kind, channel, isOpen, row.getLong(9), entries);
        };
        return read(sql -> sql.query(query, reader, chat, chat, channel, kind, isOpen ? 1 : 0, limit));
    }

    /** The game may have been removed since it was listed. */
    private List<LogEntry> entriesOf(int number) {
        return game(number).orElseThrow(SqlGameLog::unavailable).entries().all();
    }

    /** The game whose number a query finds. */
    private Optional<LoggedGame> found(String query, Object... values) {
        return read(sql -> {
            int number = sql.find(query, row -> row.getInt(1), values).orElse(0);
            return number == 0 ? Optional.empty() : load(sql, number);
        });
    }

    private Optional<LoggedGame> load(Sql sql, int number) throws SQLException {
        String query = "SELECT " + ENTRY + " FROM game_entry e WHERE chat = ? AND game = ? ORDER BY seq";
        List<LogEntry> entries = sql.query(query, SqlGameLog::entryIn, chat, number);
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        return sql.find(
                "SELECT kind, channel, is_open, revision FROM game WHERE chat = ? AND game = ? AND game" + KEPT,
                row -> new LoggedGame(
                        number,
                        row.getString(1),
                        row.getString(2),
                        row.getInt(3) == 1,
                        row.getLong(4),
                        Entries.of(entries)),
                chat,
                number,
                chat);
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
            return database.read(work);
        } catch (StoreException logged) {
            throw unavailable();
        }
    }

    private static RefusalException unavailable() {
        return Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("log.unread"))
                .toException();
    }
}
