package dev.arbitro.store;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads one league's scores.
 *
 * @param room the part of the chat that they must come from, besides the channel; empty for all of it
 */
record SqlScores(Reads log, String chat, String league, Period period, String room, String channel)
        implements LeagueScores {

    /** Scores are streamed in pages, which bounds the memory and lets others use the connection in between. */
    private static final int PAGE_ROWS = 5000;

    /** A game's place in time as one number. No index has it, which keeps a query on the index of totals. */
    private static final String MOMENT = "(played_on * 4294967296 + game)";

    private static final String COLUMNS =
            "played_on, game, seat, player_id, name, amount, place, points, buy_in, currency";
    private static final String OF_TOTAL = "AND player_id = ? AND currency = ?";

    /** Runs a query, or throws the refusal that says that the store is down. */
    interface Reads {
        <T> T read(Sql.Work<T> work);
    }

    @Override
    public List<Total> totals() {
        return select(
                "player_id, currency, COUNT(*), SUM(amount), SUM(place), SUM(points), COUNT(*) FILTER (WHERE seat = 0), MAX"
                        + MOMENT,
                "GROUP BY player_id, currency",
                row -> new Total(
                        row.getString(1),
                        row.getString(2),
                        row.getInt(3),
                        row.getLong(4),
                        row.getDouble(5),
                        row.getLong(6),
                        row.getInt(7),
                        row.getLong(8)));
    }

    @Override
    public List<Result> resultsIn(Total total) {
        return select(
                "played_on, game, seat, amount, place",
                OF_TOTAL,
                row -> new Result(row.getInt(1), row.getInt(2), row.getInt(3), row.getLong(4), row.getDouble(5)),
                total.playerId(),
                total.currency());
    }

    @Override
    public List<Result> daysIn(Total total) {
        return select(
                "played_on, SUM(amount)",
                OF_TOTAL + " GROUP BY played_on",
                row -> new Result(row.getInt(1), 0, 0, row.getLong(2), 0),
                total.playerId(),
                total.currency());
    }

    @Override
    public void forEachGame(Consumer<List<FinalScore>> action) {
        List<FinalScore> game = new ArrayList<>();
        for (List<FinalScore> page = from(period.first(), 0, 0);
                !page.isEmpty();
                page = from(game.get(0).day(), game.get(0).game(), game.size())) {
            for (FinalScore score : page) {
                if (!game.isEmpty() && game.get(0).game() != score.game()) {
                    action.accept(game);
                    game = new ArrayList<>();
                }
                game.add(score);
            }
        }
        if (!game.isEmpty()) {
            action.accept(game);
        }
    }

    private List<FinalScore> from(LocalDate day, int game, int seat) {
        return select(
                COLUMNS,
                "AND (played_on, game, seat) >= (?, ?, ?) AND played_on <= ? ORDER BY played_on, game, seat LIMIT ?",
                this::scoreIn,
                (int) day.toEpochDay(),
                game,
                seat,
                (int) period.last().toEpochDay(),
                PAGE_ROWS);
    }

    @Override
    public List<FinalScore> latest(int games) {
        return select(COLUMNS, "AND seat = 0 ORDER BY played_on DESC, game DESC LIMIT ?", this::scoreIn, games);
    }

    @Override
    public List<FinalScore> ofGame(int number) {
        return select(COLUMNS, "AND game = ? ORDER BY seat", this::scoreIn, number);
    }

    /** Every row is tested by each condition, so those that all rows meet are left out. */
    private <T> List<T> select(String columns, String rest, Sql.Row<T> reader, Object... further) {
        StringBuilder query = new StringBuilder("SELECT " + columns
                + " FROM game_score s WHERE chat = ? AND league = ? AND game + 0" + ForgottenGames.KEPT);
        List<Object> values = new ArrayList<>(List.of(chat, league, chat));
        if (!period.equals(Period.ALWAYS)) {
            query.append(" AND " + MOMENT + " BETWEEN ? AND ?");
            values.addAll(
                    List.of(moment(period.first(), period.afterGame()) + 1, moment(period.last(), period.lastGame())));
        }
        if (!room.isEmpty()) {
            query.append(
                    " AND EXISTS (SELECT 1 FROM game g WHERE g.chat = s.chat AND g.game = s.game AND (g.room = ? OR g.channel IN (?, ?)))");
            values.addAll(List.of(room, room, channel));
        }
        values.addAll(List.of(further));
        return log.read(sql -> sql.query(query + " " + rest, reader, values.toArray()));
    }

    private static long moment(LocalDate day, int game) {
        return (day.toEpochDay() << Integer.SIZE) + game;
    }

    private FinalScore scoreIn(ResultSet row) throws SQLException {
        return new FinalScore(
                league,
                LocalDate.ofEpochDay(row.getInt(1)),
                row.getInt(2),
                new Participant(row.getString(4), row.getString(5)),
                row.getLong(6),
                row.getDouble(7),
                row.getLong(8),
                row.getLong(9),
                row.getString(10));
    }
}
