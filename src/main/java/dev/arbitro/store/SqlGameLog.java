package dev.arbitro.store;

import static dev.arbitro.store.ForgottenGames.KEPT;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Place;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.GameRange;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads one chat's games. Every query follows an index, so an entry costs no more as the chat's history grows. */
final class SqlGameLog implements GameLog {
    private static final String ENTRY =
            "e.entry, e.revision, e.source, e.message_id, e.user_id, e.user_name, e.entered_at";

    /** The {@code + 0} keeps SQLite on the index of places: by number, it would go through all the chat's games. */
    private static final String HEADINGS = """
            FROM game g CROSS JOIN game_entry e
            WHERE e.chat = g.chat AND e.game = g.game AND e.seq = g.opening AND g.chat = ? AND g.game + 0 %s
            """.formatted(KEPT);

    private final Database database;
    private final String chat;
    private final String channel;
    private final String room;
    private WhoIsWho players = WhoIsWho.NONE;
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
        return read(sql -> hasApplied(sql, chat, source));
    }

    @Override
    public Optional<LoggedGame> game(int number) {
        List<LogEntry> rows = rowsOf(number);
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Entries entries = Entries.of(rows, players());
        return read(sql -> sql.find(
                "SELECT kind, channel, is_open, revision FROM game WHERE chat = ? AND game = ? AND game" + KEPT,
                row -> new LoggedGame(
                        number, row.getString(1), row.getString(2), row.getInt(3) == 1, row.getLong(4), entries),
                chat,
                number,
                chat));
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
        String query = "SELECT game FROM game_entry WHERE chat = ? AND seq = 1 AND game" + KEPT + " AND user_id <> ?";
        return Set.copyOf(read(sql -> sql.query(query, row -> row.getInt(1), chat, chat, user)));
    }

    /** A line is read several times over, so the players are kept for as long as the log stands still. */
    @Override
    public WhoIsWho players() {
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
    public Optional<GameRange> lastImport() {
        // A chat that moves puts something before its entries' sources.
        String query = """
                SELECT MIN(game), MAX(game) FROM game_entry WHERE chat = ? AND source = (
                  SELECT source FROM game_entry WHERE chat = ? AND source LIKE ? AND game %s ORDER BY game DESC LIMIT 1)
                """.formatted(KEPT);
        return read(sql -> sql.find(
                        query,
                        row -> new GameRange(row.getInt(1), row.getInt(2)),
                        chat,
                        chat,
                        "%" + IMPORTED + "%",
                        chat))
                .filter(games -> games.first() > 0);
    }

    @Override
    public List<Season> seasons() {
        return read(sql -> SqlClub.seasons(sql, chat));
    }

    @Override
    public List<Integer> gamesOf(String playerId) {
        String query = """
                SELECT game FROM game_score WHERE chat = ? AND player_id = ? AND game %1$s
                UNION ALL SELECT game FROM game_player WHERE chat = ? AND player_id = ? AND game %1$s
                """.formatted(KEPT);
        return read(sql -> sql.query(query, row -> row.getInt(1), chat, playerId, chat, chat, playerId, chat));
    }

    @Override
    public LeagueScores scores(String league, Period period, Reach reach) {
        return new SqlScores(this::read, chat, league, period, reach == Reach.CHANNEL ? room : "", channel);
    }

    /** This place's games, the one that changed last first, with no entry read but each one's heading. */
    private List<LoggedGame> listed(String kind, boolean isOpen, int limit) {
        String query = "SELECT " + ENTRY + ", g.game, g.revision " + HEADINGS
                + " AND g.channel = ? AND g.kind = ? AND g.is_open = ? ORDER BY g.revision DESC LIMIT ?";
        WhoIsWho known = players();
        Sql.Row<LoggedGame> reader = row -> {
            int number = row.getInt(8);
            Entries entries = Entries.deferred(entryIn(row), () -> rowsOfListed(number), known);
            return new LoggedGame(number, kind, channel, isOpen, row.getLong(9), entries);
        };
        return read(sql -> sql.query(query, reader, chat, chat, channel, kind, isOpen ? 1 : 0, limit));
    }

    /** The game may have been removed since it was listed. */
    private List<LogEntry> rowsOfListed(int number) {
        return Optional.of(rowsOf(number)).filter(rows -> !rows.isEmpty()).orElseThrow(SqlGameLog::unavailable);
    }

    /** The game whose number a query finds. */
    private Optional<LoggedGame> found(String query, Object... values) {
        return read(sql -> sql.find(query, row -> row.getInt(1), values)).flatMap(this::game);
    }

    private List<LogEntry> rowsOf(int number) {
        String query = "SELECT " + ENTRY + " FROM game_entry e WHERE chat = ? AND game = ? ORDER BY seq";
        return read(sql -> sql.query(query, SqlGameLog::entryIn, chat, number));
    }

    static boolean hasApplied(Sql sql, String chat, String source) throws SQLException {
        return sql.find("SELECT 1 FROM effect WHERE chat = ? AND source = ?", row -> true, chat, source)
                .isPresent();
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

    private <T> T read(Sql.Work<T> work) {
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
