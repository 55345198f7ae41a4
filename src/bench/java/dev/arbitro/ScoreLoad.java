package dev.arbitro;

import dev.arbitro.testing.LoopbackDiscord;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs {@code ./arbitro serve} against the tests' loopback Discord, and times entries and standings as one chat's history
 * grows. The argument is a folder for the database; one in memory leaves the disk's sync out.
 */
public final class ScoreLoad {

    /** How often each list of entries is played for one median. */
    private static final int ROUNDS = 30;

    private static final List<String> HANDS = List.of(
            "/table ron Carla 3 30 from Bruno",
            "/table riichi Anna",
            "/table tsumo Anna 2 30",
            "/table draw Bruno Dario",
            "/table undo",
            "/table end",
            "/table start Anna Bruno Carla Dario");

    private static final List<String> NIGHT = List.of(
            "/ledger buyin Anna Bruno Carla Dario Elena Fabio Gina Ivo 20",
            "/ledger rebuy Bruno",
            "/ledger Carla rebuys 50",
            "/ledger undo",
            "/ledger cashout Anna 73.50 Dario 16.50",
            "/ledger cashout Elena 55 Gina 35",
            "/ledger end");

    /** Copies the first game under each new number, ten games a day, among sixty players. */
    private static final List<String> COPIES = List.of(
            "INSERT INTO game SELECT chat, n, kind, channel, is_open, revision, room, opening FROM game, numbers WHERE game = 1",
            """
            INSERT INTO game_entry SELECT chat, n, seq, entry, revision, source || n, message_id + n, user_id, user_name, entered_at
            FROM game_entry, numbers WHERE game = 1""",
            """
            INSERT INTO game_score
            SELECT chat, n, seat, league, played_on - 11000 + n / 10, player_id || ((n + seat * (n / 15)) % 15),
                   name || ((n + seat * (n / 15)) % 15), amount, place, points, buy_in, currency
            FROM game_score, numbers WHERE game = 1""",
            "UPDATE game_log SET games = games + (SELECT COUNT(*) FROM numbers), last_game = (SELECT MAX(n) FROM numbers)");

    private final LoopbackDiscord discord;
    private final Path home;
    private final BlockingQueue<Long> replies = new LinkedBlockingQueue<>();
    private long user = 1000;

    private ScoreLoad(LoopbackDiscord discord, Path home) {
        this.discord = discord;
        this.home = home;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, SQLException {
        try (LoopbackDiscord discord = new LoopbackDiscord()) {
            new ScoreLoad(discord, Path.of(arguments[0])).run();
        }
    }

    private void run() throws IOException, InterruptedException, SQLException {
        try (Served bot = new Served(discord, home, Map.of())) {
            discord.divert(call -> {
                if (call.hasPicture()) {
                    replies.add(System.nanoTime());
                }
            });
            time("/table result Anna 42300 Bruno 31000 Carla 18000 Dario 8700");
            time("/table start Anna Bruno Carla Dario");
            medianOf(HANDS);
            medianOf(NIGHT);
            System.out.printf("no history: %s%n", entries());
            System.out.printf("/ledger end for twenty players: %.0f ms%n", medianOfLargeEnds());
            int games = 0;
            for (int total : List.of(10_000, 100_000)) {
                addGames(total - games);
                games = total;
                System.out.printf(
                        "%d finished games: %s, /standings %.0f ms, %s%n",
                        games, entries(), median(11, any -> "/standings"), bot.resident());
            }
        }
    }

    private String entries() throws InterruptedException {
        return "a /table entry %.1f ms, a /ledger entry %.1f ms".formatted(medianOf(HANDS), medianOf(NIGHT));
    }

    private double medianOf(List<String> entries) throws InterruptedException {
        return median(ROUNDS * entries.size(), number -> entries.get(number % entries.size()));
    }

    /** No loss equals a win, so all twenty are searched. */
    private double medianOfLargeEnds() throws InterruptedException {
        List<Double> millis = new ArrayList<>();
        for (int night = 0; night < 11; night++) {
            time(IntStream.rangeClosed(1, 20)
                    .mapToObj(seat -> "P" + seat + " " + (20 + seat))
                    .collect(Collectors.joining(" ", "/ledger buyin ", "")));
            time("/ledger cashout P1 150.50 P2 210.25 P3 249.25");
            millis.add(time("/ledger end"));
        }
        return millis.stream().sorted().toList().get(millis.size() / 2);
    }

    private double median(int count, IntFunction<String> line) throws InterruptedException {
        List<Double> millis = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            millis.add(time(line.apply(number)));
        }
        return millis.stream().sorted().toList().get(count / 2);
    }

    /** Each command comes from a new user, so that none meets the rate limit. */
    private double time(String line) throws InterruptedException {
        long sent = System.nanoTime();
        discord.send(LoopbackDiscord.Seat.of(++user, 300), LoopbackDiscord.commandData(line));
        Long arrived = replies.poll(30, TimeUnit.SECONDS);
        if (arrived == null) {
            throw new IllegalStateException("no picture came for " + line);
        }
        return (arrived - sent) / 1e6;
    }

    private void addGames(int count) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + home.resolve("arbitro.db"));
                Statement statement = connection.createStatement()) {
            statement.execute("""
                    CREATE TEMP TABLE numbers AS WITH RECURSIVE run(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM run WHERE i < %d)
                    SELECT i + last_game AS n FROM run, game_log""".formatted(count));
            for (String copy : COPIES) {
                statement.execute(copy);
            }
        }
    }
}
