package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.EffectStore;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Player;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** One chat, served by any number of copies of the bot that share a database. */
abstract class ChatFixture {
    final List<Database> opened = new ArrayList<>();
    ChatService chat;

    private final AtomicLong messages = new AtomicLong();

    /** Another connection to the same, at first empty, database. */
    abstract Database connect();

    @BeforeEach
    void startCopy() {
        chat = anotherCopy();
    }

    @AfterEach
    void closeAll() {
        opened.forEach(Database::close);
    }

    /** The press that ends these taps under the reply to a line, not yet made. */
    ChatAction.Press lastOf(String line, String taps) {
        ChatAction action = typed(line);
        for (String label : taps.split(", ", -1)) {
            RenderedReply reply = chat.respond(member("1"), action).rendered();
            String change = reply.buttons().stream()
                    .flatMap(List::stream)
                    .filter(button -> button.label().equals(label))
                    .findAny()
                    .orElseThrow()
                    .change();
            action = new ChatAction.Press(reply.commandLine().orElseThrow(), change, Optional.empty());
        }
        return (ChatAction.Press) action;
    }

    /** Each runs on a thread and a connection of its own, as in separate processes. */
    List<Response> atOnce(int copies, Function<ChatService, Response> action) {
        CountDownLatch ready = new CountDownLatch(copies);
        List<CompletableFuture<Response>> answers = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            Storage real = SqlStorage.on(open(), Clock.systemUTC());
            // Every copy reads the log before any of them writes.
            EffectStore meeting = (place, source, effect) -> {
                ready.countDown();
                Eventually.holds("the other copies", () -> ready.getCount() == 0);
                return Eventually.get(
                        "the lock", () -> unlessLocked(() -> real.effects().commit(place, source, effect)));
            };
            ChatService service = copyWith(real, meeting);
            answers.add(CompletableFuture.supplyAsync(() -> action.apply(service), task -> new Thread(task).start()));
        }
        return answers.stream().map(CompletableFuture::join).toList();
    }

    /** On a busy machine, another copy may hold SQLite's lock for longer than the store waits. */
    private static Optional<Boolean> unlessLocked(BooleanSupplier commit) {
        try {
            return Optional.of(commit.getAsBoolean());
        } catch (StoreException failure) {
            assertThat(failure).hasMessageContaining("[SQLITE_BUSY]");
            return Optional.empty();
        }
    }

    ChatService anotherCopy() {
        return new ChatService(
                Player.REFEREE, SqlStorage.on(open(), Clock.systemUTC()), Clock.systemUTC(), ZoneOffset.UTC);
    }

    static ChatService copyWith(Storage real, EffectStore effects) {
        return new ChatService(
                Player.REFEREE,
                new Storage(real.settings(), real.dialogues(), effects, real.presses(), real.games(), real.uploads()),
                Clock.systemUTC(),
                ZoneOffset.UTC);
    }

    Database open() {
        Database database = connect();
        opened.add(database);
        Eventually.get("the store", () -> BestEffort.get(database::check));
        return database;
    }

    String say(Sender sender, String line) {
        return read(chat.respond(sender, typed(line)));
    }

    static String read(Response response) {
        return Player.read(response.rendered());
    }

    static ChatAction typed(String line) {
        return new ChatAction.Typed(line, false);
    }

    /** A new message. */
    Sender member(String user) {
        return member(user, Player.PLACE);
    }

    Sender member(String user, Place place) {
        long message = messages.incrementAndGet();
        return new Sender(
                place,
                user,
                Sender.Role.MEMBER,
                "m" + message,
                Language.EN,
                Map.of(),
                new Envelope(user, message, false, ""));
    }

    Sender admin() {
        return member("admin").withRole(Sender.Role.ADMIN);
    }

    Sender editOf(Sender original) {
        return member(original.user())
                .with(new Envelope(original.user(), original.envelope().message(), true, ""));
    }
}
