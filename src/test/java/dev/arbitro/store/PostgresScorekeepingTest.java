package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.testing.CommitLosingProxy;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.Postgres;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresScorekeepingTest extends ScorekeepingContract {
    private final String url = Postgres.freshUrl();

    @Override
    Database connect() {
        return Database.postgres(url);
    }

    @ParameterizedTest
    @CsvSource({"1, " + PAID, "2, whether that was saved"})
    void anEntryWhoseCommitAnswerIsLostCountsOnce(int answersLost, String reply) throws IOException {
        Sender sender = member("1");
        try (CommitLosingProxy proxy = new CommitLosingProxy(url);
                Database database = Database.postgres(proxy.url())) {
            ChatService chat = new ChatService(
                    Player.REFEREE, SqlStorage.on(database, Clock.systemUTC()), Clock.systemUTC(), ZoneOffset.UTC);
            Eventually.get("the store", () -> BestEffort.get(database::check));
            proxy.loseAnswers(answersLost);

            assertThat(read(chat.respond(sender, typed(RON)))).contains(reply);
        }
        assertThat(say(sender, RON)).startsWith(PAID);
        assertThat(entries()).isEqualTo(2);
    }

    @Test
    void anEffectWaitsForTheDiskEvenWhereThatIsTurnedOff() {
        try (Database database = Database.postgres(url + "&options=-c%20synchronous_commit%3Doff")) {
            Optional<String> setting =
                    database.transactDurably(sql -> sql.find("SHOW synchronous_commit", row -> row.getString(1)));

            assertThat(setting).contains("on");
        }
    }
}
