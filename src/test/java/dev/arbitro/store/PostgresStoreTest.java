package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Storage;
import dev.arbitro.testing.CommitLosingProxy;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.Postgres;
import dev.arbitro.testing.TestServices;
import java.io.IOException;
import java.time.Clock;
import java.time.ZoneOffset;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresStoreTest extends StoreContract {

    private final String url = Postgres.freshUrl();

    @Override
    Database connect() {
        return Database.postgres(url);
    }

    @Override
    String url() {
        return url;
    }

    @ParameterizedTest
    @CsvSource({"1, Impostazioni salvate", "2, whether that was saved"})
    void aCommitWhoseAnswerIsLostIsNeverCalledUnsaved(int answersLost, String reply) throws IOException {
        try (CommitLosingProxy proxy = new CommitLosingProxy(url);
                Database database = Database.postgres(proxy.url())) {
            Storage storage = SqlStorage.on(database, Clock.systemUTC());
            ChatService chat = new ChatService(Player.REFEREE, storage, Clock.systemUTC(), ZoneOffset.UTC);
            Eventually.get("the store", () -> BestEffort.get(database::check));
            proxy.loseAnswers(answersLost);

            Response response = chat.respond(TestServices.admin(), new ChatAction.Typed("/settings lang:it", false));

            assertThat(response.rendered().title().plain()).contains(reply);
            assertThat(storage.settings().load(Player.PLACE.chat()).chosen()).containsEntry("lang", "it");
        }
    }
}
