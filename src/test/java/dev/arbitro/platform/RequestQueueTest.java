package dev.arbitro.platform;

import static dev.arbitro.testing.TestServices.admin;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.chat.Autocomplete.Suggestion;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.TestServices;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** With one queue full of work that never ends, whatever belongs in it is told that the bot is busy, and the rest is answered. */
class RequestQueueTest {
    private static final RequestQueue.Limits LIMITS = new RequestQueue.Limits(100, 2, 2, 1000);
    private static final String WIDE = "AhKh vs random";
    private static final String BUSY =
            Response.busy(Language.EN).rendered().title().plain();

    @TempDir
    Path data;

    private TestServices services;
    private RequestQueue queue;

    @BeforeEach
    void open() {
        services = new TestServices(data);
        queue = services.requestQueue(LIMITS);
    }

    @AfterEach
    void close() {
        services.close();
    }

    static List<ChatAction> waysToAsk(String table) {
        return List.of(
                typed("/odds " + table),
                typed("/equity " + table),
                said(table, Optional.empty()),
                said(table, Optional.of("/odds")),
                said("dead 2c", Optional.of("/odds " + table)),
                new ChatAction.Press("/odds " + table, "details:on", Optional.of("7")));
    }

    static List<ChatAction> wideRanges() {
        return waysToAsk(WIDE);
    }

    static List<ChatAction> singleHands() {
        return Stream.concat(
                        waysToAsk("AhKh vs QsQd").stream(),
                        Stream.of(
                                new ChatAction.Press(
                                        "/showdown AhKh QsQd board:2h7h9c3dJh", "view:odds", Optional.of("7")),
                                new ChatAction.Press(
                                        "/pick odds holdem A♥ K♥ Q♠ Q♦ 2♥ 7♥ 9♥", "k:done", Optional.empty()),
                                new ChatAction.Preview("AhKh vs QsQd")))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("wideRanges")
    void everyWayOfAskingForWideRangesWaitsInTheSlowQueue(ChatAction action) {
        assertThat(title(action)).contains("favourite");
        fill("/endless 1");

        assertThat(title(action)).isEqualTo(BUSY);
    }

    @ParameterizedTest
    @MethodSource("singleHands")
    void everyWayOfAskingForOtherOddsWaitsInTheHeavyQueue(ChatAction action) {
        assertThat(title(action)).containsAnyOf("A♥K♥", "Q♠Q♦");
        fill("/heavy 1");

        assertThat(title(action)).isEqualTo(BUSY);
    }

    @Test
    void aBareCommandStillWaitsForItsTextAfterTheBotWasBusy() {
        fill("/endless 1");
        title(typed("/odds"));

        assertThat(title(ChatAction.Answer.toDialogue(WIDE, "1"))).isEqualTo(BUSY);
        assertThat(title(ChatAction.Answer.toDialogue("AK vs QQ", "2"))).startsWith("QQ is the favourite");
    }

    @Test
    void slowWorkDelaysNothingElse() {
        fill("/endless 1");

        assertThat(title(typed("/mahjong 11112345678999"))).startsWith("6 points");
        assertThat(title(typed("/odds AhKh vs QsQd"))).contains("favourite");
        assertThat(title(typed("/odds AA vs AA vs AA"))).contains("cannot be dealt");
    }

    @Test
    void typingNeverStartsSlowWork() {
        fill("/endless 1");
        String uncounted = "A♥ K♥ and 1225 hands: send /odds to count them";

        assertThat(title(new ChatAction.Preview(WIDE))).isEqualTo(uncounted);
        assertThat(queue.suggest(admin(), "odds", WIDE).join().get(0)).isEqualTo(new Suggestion(WIDE, uncounted));
        assertThat(title(new ChatAction.Preview("AK vs QQ"))).startsWith("QQ is the favourite");
    }

    /**
     * Sends more than the queue and its threads can hold, and waits for one to be turned away. They are sent as by Discord:
     * Telegram's commands end a wait for text, and so must be run one at a time in a chat.
     */
    private void fill(String line) {
        // In a used queue, an idle thread could free a place afterwards.
        queue = services.requestQueue(LIMITS);
        CompletableFuture.anyOf(Stream.generate(() -> queue.submit(admin(), new ChatAction.Typed(line, false)))
                        .limit(Runtime.getRuntime().availableProcessors() + 3L)
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private String title(ChatAction action) {
        return queue.submit(admin(), action)
                .orTimeout(Eventually.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .rendered()
                .title()
                .plain();
    }

    private static ChatAction typed(String line) {
        return new ChatAction.Typed(line, true);
    }

    private static ChatAction said(String text, Optional<String> repliedLine) {
        return new ChatAction.Answer(text, text, ChatAction.Delivery.DIRECT, repliedLine, true, Optional.empty());
    }
}
