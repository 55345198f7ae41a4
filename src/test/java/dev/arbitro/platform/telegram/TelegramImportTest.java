package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.ADMIN;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackTelegram;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TelegramImportTest extends TelegramFixture {
    private static final String DOWNLOAD = "GET /file/bot" + LoopbackTelegram.TOKEN + "/documents/1.csv";
    private static final String GET_FILE = "(?i)/getfile";
    private static final String NIGHT = "Date,Name,Net\n2026-01-09,Anna,5\n,Bruno,-5\n";

    @BeforeEach
    void offerFile() {
        telegram.fail(
                GET_FILE,
                Loopback.ALWAYS,
                200,
                "{\"ok\":true,\"result\":{\"file_id\":\"d\",\"file_path\":\"documents/1.csv\"}}");
        start();
    }

    @Test
    void aDocumentComesWithItsCaptionOrIsRepliedToOrReplies() {
        telegram.fail(DOWNLOAD, 3, 200, NIGHT);
        Call asking = telegram.say(telegram.message(GROUP, ADMIN, "/import"));
        ObjectNode aboutIt = telegram.message(GROUP, ADMIN, "/import").set("reply_to_message", document(1));

        assertThat(textOf(telegram.say(aboutIt))).startsWith("1 game is ready");
        assertThat(textOf(telegram.say(document(ADMIN).<ObjectNode>set("reply_to_message", telegram.shown(asking)))))
                .startsWith("1 game is ready");
        telegram.tap(telegram.say(document(ADMIN).put("caption", "/import")), "Import 1 game", ADMIN);

        assertThat(textOf(telegram.await("/editMessageText"))).startsWith("Imported 1 game");
    }

    @Test
    void aMembersDocumentIsNotFetched() {
        assertThat(textOf(telegram.say(document(1).put("caption", "/import")))).contains("Only an admin");
        assertThat(telegram.failed()).isEmpty();
    }

    @Test
    void aFailedDownloadIsToldWithoutItsAddress() {
        telegram.fail(DOWNLOAD, 1, 404);

        assertThat(textOf(telegram.say(document(ADMIN).put("caption", "/import"))))
                .startsWith("The file could not be fetched.")
                .doesNotContain(LoopbackTelegram.TOKEN);
    }

    @Test
    void aLongPasteIsReadWhole() {
        String pasted = "/import poker\nDate,Anna,Bruno\n" + "2026-01-09,5,-5\n".repeat(250);

        assertThat(textOf(telegram.say(telegram.message(GROUP, ADMIN, pasted)))).startsWith("250 games are ready");
    }

    private ObjectNode document(long user) {
        ObjectNode message = telegram.message(GROUP, user, "");
        message.remove("text");
        return message.set("document", Loopback.json("{'file_id':'d','file_unique_id':'d'}"));
    }
}
