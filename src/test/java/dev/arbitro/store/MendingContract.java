package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Envelope;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.testing.Player;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Mends in a chat, beginning from the rows that the release with schema 3 wrote. */
abstract class MendingContract extends ChatFixture {
    private static final String START = "/table start Ugo Vera Yuri Zeno";
    private static final String RON = "/table ron Yuri 2 30 from Vera";

    /** A plain connection to the same database. */
    abstract Connection plainConnection() throws SQLException;

    @Override
    @BeforeEach
    void startCopy() {
        try (Connection connection = plainConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE schema_version (version INTEGER PRIMARY KEY)");
            statement.execute("INSERT INTO schema_version VALUES (1), (2), (3)");
            for (String script :
                    List.of("migrations/1.sql", "migrations/2.sql", "migrations/3.sql", "schema-3-games.sql")) {
                try (InputStream text = Migrations.class.getResourceAsStream(script)) {
                    for (String sql : new String(text.readAllBytes(), StandardCharsets.UTF_8)
                            .strip()
                            .split(";\\R", -1)) {
                        statement.execute(sql.replace(
                                "terminal:local", Player.PLACE.chat().key()));
                    }
                }
            }
        } catch (SQLException | IOException failure) {
            throw new AssertionError(failure);
        }
        super.startCopy();
    }

    @Test
    void aFinishedGameOfAnEarlierReleaseIsMendedByItsOpenerAndTheStandingsFollow() {
        String mend = "/table edit 3 ron Dario 3 30 from Bruno game:1";
        assertThat(say(member("stranger"), mend)).startsWith("This game is over");

        assertThat(say(member("opener"), mend))
                .contains(
                        "Anna 56300 · Bruno 6800 · Crla 13900 · Dario 23000",
                        "Anna 56300 · Bruno 6800 · Crla 8000 · Dario 28900");
        assertThat(say(admin(), "/table edit 1 start Anna Bruno Carla Dario game:1"))
                .contains("Carla 8000");
        assertThat(say(member("1"), "/standings")).contains("Carla", "+8.9").doesNotContain("Crla");
        assertThat(say(member("1"), "/table history game:1"))
                .contains("(by Olga), changed by opener", "changed by admin", "riichi: Bruno");

        say(member("opener"), "/table undo game:1");
        say(member("opener"), "/table undo game:1");
        assertThat(say(member("1"), "/standings")).contains("Crla", "+3.0");
    }

    @Test
    void aNightOfAnEarlierReleaseIsMended() {
        assertThat(say(member("1"), "/ledger edit 2 buyin Bruno 30")).contains("310 on the table", "40 on the table");
    }

    @Test
    void aMendThatTwoCopiesGetAtOnceCountsOnce() {
        List.of(START, RON, "/table draw", "/table abort").forEach(line -> say(member("1"), line));
        Sender sender = member("1");

        assertThat(atOnce(2, copy -> copy.respond(sender, typed("/table delete 2"))))
                .allSatisfy(response -> assertThat(read(response)).startsWith("Entry 2 deleted"));
        assertThat(say(member("1"), "/table history")).startsWith("Game 3: 3 entries");
    }

    @Test
    void aButtonThatMendsCountsOnce() {
        List.of(START, RON, "/table draw", "/table abort").forEach(line -> say(member("1"), line));
        ChatAction press = lastOf("/table history", "2, Delete");

        assertThat(read(chat.respond(member("1"), press))).startsWith("Entry 2 deleted");
        assertThat(read(chat.respond(member("2"), press)))
                .startsWith("Game 3: 3 entries")
                .contains("nothing was recorded");
    }

    @Test
    void aReplyIsAboutTheEntryThatItsMessageConfirmedWhereverThatNowStands() {
        say(member("1"), START);
        String confirmation =
                chat.respond(member("1"), typed(RON)).rendered().commandLine().orElseThrow();
        List.of("/table ron Ugo 1 30 from Zeno", "/table insert 2 abort").forEach(line -> say(member("1"), line));
        Sender replier = member("2").with(new Envelope("2", 0, false, confirmation));

        assertThat(say(replier, "/table no, it was 3900")).contains("/table edit 3 ron Yuri 3 han 30 fu from Vera");
        assertThat(say(member("2"), confirmation)).startsWith("East 3");
    }

    @Test
    void aSubstituteFreesOnePlayerAndBindsAnother() {
        List.of(START, "/table replace Zeno Elena", RON, "/table edit 3 abort").forEach(line -> say(member("1"), line));

        assertThat(say(member("2"), "/table start Elena Ivo Lia")).startsWith("Elena is already playing");
        assertThat(say(member("2"), "/table start Zeno Ivo Lia")).startsWith("New game");
        assertThat(say(member("1"), "/table undo Elena")).startsWith("Change undone");
    }

    @Test
    void aStartAtAForgottenTableAsksWhatBecameOfIt() {
        say(member("1"), START);
        Clock later = Clock.offset(Clock.systemUTC(), Duration.ofHours(18));
        chat = new ChatService(Player.REFEREE, SqlStorage.on(open(), later), later, ZoneOffset.UTC);

        assertThat(say(member("1"), START))
                .contains("is still open", "/table show game:3", "/table end game:3", "/table cancel game:3");
    }
}
