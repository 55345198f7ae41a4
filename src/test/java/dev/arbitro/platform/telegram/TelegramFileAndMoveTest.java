package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Call;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class TelegramFileAndMoveTest extends TelegramFixture {

    private static final String RESULT = "/table result Anna 50000 Bruno 35000 Carla 20000";

    @Test
    void aRefusedFileIsExplainedInItsTopicAndNeverLeavesIt() {
        start();
        telegram.say(inTopic(RESULT));
        telegram.fail("/sendDocument", 1, 400);

        Call answer = telegram.say(inTopic("/standings export"));

        assertThat(textOf(answer)).startsWith("I couldn't send the file");
        assertThat(answer.at("/message_thread_id")).isEqualTo("7");
        assertThat(telegram.served("/sendDocument")).isEmpty();
    }

    @Test
    void anEditedExportGetsItsOwnFileThoughItsTextIsTheSame() {
        start();
        telegram.say(1, RESULT + " date:2025-03-01");
        telegram.say(1, RESULT.replace("Anna", "Xena") + " date:2026-03-01");
        ObjectNode export = telegram.message(1, 1, "/standings export 2025");
        telegram.push("message", export);
        Call first = telegram.await("/sendDocument");

        telegram.push(
                "edited_message",
                export.deepCopy().put("text", "/standings export 2026").put("edit_date", 2));

        assertThat(UTF_8.decode(telegram.await("/sendDocument", 2)
                                .get(1)
                                .files()
                                .get(0))
                        .toString())
                .contains("Xena");
        assertThat(telegram.idOf(telegram.await("/deleteMessage"))).isEqualTo(telegram.idOf(first));
    }

    @Test
    void aMoveThatFailsIsMadeAfterARestart() throws SQLException {
        start();
        telegram.say(telegram.message(GROUP, 1, "/table start Anna Bruno Carla Dario"));
        execute("CREATE TRIGGER broken BEFORE UPDATE ON game_log BEGIN SELECT RAISE(ABORT, 'broken'); END");
        telegram.push("message", telegram.message(-1001, 1, "").put("migrate_from_chat_id", GROUP));
        telegram.say(telegram.message(-1001, 1, "/shout fus"));
        services.stopBots();
        execute("DROP TRIGGER broken");

        start();

        assertThat(textOf(telegram.say(telegram.message(-1001, 1, "/table show"))))
                .contains("Anna 25000");
    }

    private ObjectNode inTopic(String text) {
        return telegram.message(GROUP, 1, text).put("is_topic_message", true).put("message_thread_id", 7);
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + data.resolve("arbitro.db") + "?busy_timeout=60000");
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
