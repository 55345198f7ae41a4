package dev.arbitro.platform.discord;

import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.discord.InteractionResponder.Timing;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.TestServices;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The real bot on the real JDA, against a loopback Discord. */
abstract class DiscordFixture {

    static final String HAND = "/riichi 234m567p2245s chi:678m +3s";
    static final LoopbackDiscord.Seat ANNA = LoopbackDiscord.Seat.of(1, 300);
    static final LoopbackDiscord.Seat BRUNO = LoopbackDiscord.Seat.of(2, 300);

    /** The types of a first response. */
    static final String MESSAGE = "4";

    static final String DEFERRAL = "5";
    static final String UPDATE = "7";

    /** So that a busy machine does not turn an answer into a deferral. */
    private static final Timing UNHURRIED = new Timing(Eventually.LIMIT, Eventually.LIMIT);

    static final Timing DEFERRING_AT_ONCE = new Timing(Duration.ZERO, Eventually.LIMIT);

    final LoopbackDiscord discord = new LoopbackDiscord();

    TestServices services;
    Bot bot;
    CompletableFuture<Void> end;

    @BeforeEach
    void build(@TempDir Path data) {
        services = new TestServices(data);
    }

    void launch(RequestQueue.Limits limits, Optional<DiscordConfig.Shards> shards) {
        launch(limits, shards, UNHURRIED);
    }

    private void launch(RequestQueue.Limits limits, Optional<DiscordConfig.Shards> shards, Timing timing) {
        discord.keepTimeBy(services.botClock);
        bot = new DiscordBot(
                new DiscordConfig(LoopbackDiscord.TOKEN, URI.create(discord.api()), shards),
                services.requestQueue(limits),
                services.botClock,
                timing);
        end = services.start(bot);
    }

    void start(RequestQueue.Limits limits) {
        launch(limits, Optional.empty());
        discord.until("the bot to be up", bot::isUp);
    }

    void start() {
        start(RequestQueue.Limits.allowing(1000));
    }

    void start(Timing timing) {
        // Loading the store and the command would use up much of a first answer's time.
        services.chatService.respond(TestServices.admin(), new ChatAction.Typed("/shout fus", false));
        launch(RequestQueue.Limits.allowing(1000), Optional.empty(), timing);
        discord.until("the bot to be up", bot::isUp);
    }

    @AfterEach
    void stop() {
        services.close();
        discord.close();
    }
}
