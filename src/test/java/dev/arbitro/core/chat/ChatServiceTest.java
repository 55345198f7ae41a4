package dev.arbitro.core.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.store.StoreException;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatServiceTest {

    @TempDir
    Path data;

    private TestServices services;

    @BeforeEach
    void open() {
        services = new TestServices(data);
    }

    @AfterEach
    void close() {
        services.close();
    }

    @Test
    void aDialogueLapsesTenMinutesAfterItsLastQuestion() {
        type("/poker");
        services.clock.advance(Duration.ofMinutes(9));
        assertThat(answer("As")).contains("A♠");
        services.clock.advance(Duration.ofMinutes(9));
        assertThat(answer("Ks")).contains("A♠ K♠");
        services.clock.advance(Duration.ofMinutes(10));

        assertThat(answer("Qs")).isEqualTo("That question lapsed after 10 minutes. Send /poker to start again.");
        assertThat(answer("Qs")).startsWith("I'm not waiting");
    }

    @Test
    void cardsSurviveAnotherCommandAndAnOverlongAnswerButNotACancel() {
        type("/poker");
        answer("As");
        type("/shout fus");
        answer("x".repeat(4000));

        assertThat(answer("Ks")).contains("A♠ K♠");
        assertThat(answer("Cancel")).isEqualTo("Cancelled.");
    }

    @Test
    void aWholeHandEndsTheDialogue() {
        type("/poker");
        type("/poker As Ks Qs Js Ts");

        assertThat(answer("thanks")).startsWith("I'm not waiting");
    }

    @Test
    void aBareCommandWaitsThroughARefusalButNotThroughAnotherCommand() {
        type("/shout");
        assertThat(answer("fusr")).contains("not made of whole words");
        assertThat(answer("fus")).startsWith("1 word");

        type("/shout");
        type("/help");
        assertThat(answer("fus")).startsWith("I'm not waiting");
    }

    @Test
    void settingsShapeRulingsAndOutliveARestart() {
        type("/settings rules:ema");
        type("/settings game:draw");
        services.close();
        services = new TestServices(data);

        assertThat(type("/settings")).contains("rules:ema", "game:draw");
        assertThat(type("/points 4 30 ron")).contains("8000");
        assertThat(type("/showdown AsKsQsJs9d 2h2d3h3d4s")).startsWith("2♥2♦3♥3♦4♠ wins");
    }

    @Test
    void aMessageThatIsDeliveredAgainChangesNothing() {
        Sender first = TestServices.admin();
        services.chatService.respond(first, new ChatAction.Typed("/settings rules:ema", true));
        type("/settings rules:wrc");

        services.chatService.respond(first, new ChatAction.Typed("/settings rules:ema", true));

        assertThat(type("/settings")).contains("rules:wrc");
    }

    @Test
    void anEffectIsCommittedOnlyForAnAdminAndNeverByAPreviewOrASuggestion() {
        ChatAction change = new ChatAction.Typed("/settings rules:ema", true);
        Sender sender = TestServices.admin();

        assertThat(services.chatService
                        .respond(sender.withRole(Sender.Role.UNKNOWN), change)
                        .kind())
                .isEqualTo(Response.Kind.ROLE_NEEDED);
        assertThat(services.chatService
                        .respond(sender.withRole(Sender.Role.MEMBER), change)
                        .kind())
                .isEqualTo(Response.Kind.REFUSAL);
        services.chatService.respond(sender, new ChatAction.Preview("/settings rules:ema"));
        services.chatService.suggest(sender, "settings", "rules:ema");
        assertThat(type("/settings")).contains("rules:tenhou");

        services.chatService.respond(sender, change);
        assertThat(type("/settings")).contains("rules:ema");
    }

    @Test
    void aRefusedSettingChangesNoOther() {
        type("/settings lang:it rules:atlantis");

        assertThat(type("/shout fus")).startsWith("1 word");
    }

    @Test
    void withACorruptStoreRulingsGoOnAndNothingIsReportedAsSaved() throws IOException {
        Files.writeString(data.resolve("arbitro.db"), "not a database, but long enough to be taken for one");

        assertThat(type("/shout fus")).startsWith("1 word").endsWith("so I used the defaults.");
        assertThat(type("/settings lang:it")).startsWith("I can't reach my database, so nothing was changed.");
        assertThat(type("/poker")).contains("Type the whole command in one line.");
        assertThat(data.resolve("arbitro.db")).content().startsWith("not a database");
    }

    @Test
    void aLockedStoreRefusesTheChangeAndRecovers() throws SQLException {
        type("/settings rules:ema");
        type("/poker");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("arbitro.db"));
                Statement lock = other.createStatement()) {
            lock.execute("BEGIN EXCLUSIVE");
            assertThat(type("/settings rules:wrc")).contains("nothing was changed");
            assertThat(type("/cancel")).startsWith("I can't reach my database");
            assertThatThrownBy(services.database::check).isInstanceOf(StoreException.class);
        }
        assertThat(type("/settings")).contains("rules:ema");
    }

    private String type(String line) {
        return Player.read(services.chatService
                .respond(TestServices.admin(), new ChatAction.Typed(line, true))
                .rendered());
    }

    private String answer(String text) {
        return Player.read(services.chatService
                .respond(
                        TestServices.admin(),
                        ChatAction.Answer.toDialogue(text, UUID.randomUUID().toString()))
                .rendered());
    }
}
