package dev.arbitro.platform.discord;

import dev.arbitro.core.Usage;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TestServices;
import java.net.URI;
import java.nio.file.Path;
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

    final LoopbackDiscord discord = new LoopbackDiscord();

    TestServices services;
    Bot bot;
    CompletableFuture<Void> end;

    @BeforeEach
    void build(@TempDir Path data) {
        services = new TestServices(data);
        // On a slow machine, loading the font or the store would turn a first answer into a deferral.
        Sender sender = TestServices.admin();
        for (Usage usage : Player.REFEREE.listed()) {
            services.chatService.respond(sender, new ChatAction.Typed(usage.firstExample(), false));
        }
    }

    void launch(RequestQueue.Limits limits, Optional<DiscordConfig.Shards> shards) {
        bot = new DiscordBot(
                new DiscordConfig(LoopbackDiscord.TOKEN, URI.create(discord.api()), shards),
                services.requestQueue(limits),
                services.botClock);
        end = services.start(bot);
    }

    void start(RequestQueue.Limits limits) {
        launch(limits, Optional.empty());
        Eventually.holds("the bot to be up", bot::isUp);
    }

    void start() {
        start(RequestQueue.Limits.allowing(1000));
    }

    @AfterEach
    void stop() {
        services.close();
        discord.close();
    }
}
