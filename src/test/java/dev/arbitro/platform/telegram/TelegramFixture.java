package dev.arbitro.platform.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.telegram.api.TelegramConfig;
import dev.arbitro.platform.telegram.inbound.UpdateReceiver;
import dev.arbitro.store.SqlInbox;
import dev.arbitro.store.SqlPrompts;
import dev.arbitro.store.SqlReplyLinks;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.LoopbackTelegram;
import dev.arbitro.testing.TestServices;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The real bot on the real library, against a loopback Telegram. */
abstract class TelegramFixture {

    static final String HAND = "/riichi 234m567p2245s chi:678m +3s";

    final LoopbackTelegram telegram = new LoopbackTelegram();

    @TempDir
    Path data;

    TestServices services;
    Bot bot;
    CompletableFuture<Void> end;

    @BeforeEach
    void build() {
        services = new TestServices(data);
    }

    void start() {
        start(1000, UpdateReceiver.Capacity.STANDARD);
    }

    void start(int perMinute, UpdateReceiver.Capacity capacity) {
        start(perMinute, capacity, inbox());
    }

    void start(int perMinute, UpdateReceiver.Capacity capacity, Inbox inbox) {
        telegram.keepTimeBy(services.botClock);
        bot = new TelegramBot(
                new TelegramConfig(LoopbackTelegram.TOKEN, URI.create(telegram.url()), Optional.empty()),
                services.requestQueue(RequestQueue.Limits.allowing(perMinute)),
                new TelegramStores(
                        inbox,
                        new SqlReplyLinks(services.database, services.clock),
                        new SqlPrompts(services.database, services.clock),
                        services.storage),
                services.botClock,
                capacity);
        end = services.start(bot);
    }

    Inbox inbox() {
        return new SqlInbox(services.database, "42", services.clock);
    }

    /** A user's reply to the bot's message in the group. */
    ObjectNode answer(Call prompt, long user, String text) {
        return telegram.message(LoopbackTelegram.GROUP, user, text).set("reply_to_message", telegram.shown(prompt));
    }

    void awaitIdle() {
        telegram.until("everything to be answered", () -> telegram.unconfirmed() == 0 && bot.waiting() == 0);
    }

    /** The texts of all that the bot has sent to a chat, once it has worked through everything before. */
    List<String> repliesIn(long chat) {
        telegram.say(telegram.message(chat, 7777, "/shout zun"));
        List<Call> sent = telegram.served(LoopbackTelegram.SENT + ".*\"chat_id\":\"" + chat + "\"");
        return sent.stream()
                .limit(sent.size() - 1L)
                .map(LoopbackTelegram::textOf)
                .toList();
    }

    @AfterEach
    void stop() {
        telegram.recover();
        services.close();
        telegram.close();
    }
}
