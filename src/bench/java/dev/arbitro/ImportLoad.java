package dev.arbitro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.app.Games;
import dev.arbitro.core.ChatId;
import dev.arbitro.core.Place;
import dev.arbitro.core.Upload;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.text.Language;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlStorage;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Times the preview and the tap of ever larger imports, while another chat makes an entry every 20 ms. It is run under
 * a bot's flags. The argument is a folder for the database.
 */
public final class ImportLoad {
    private static final int PLAYERS = 60;

    private final ChatService chat;

    private ImportLoad(ChatService chat) {
        this.chat = chat;
    }

    public static void main(String[] arguments) throws InterruptedException {
        try (Database database = Database.sqlite(Path.of(arguments[0]))) {
            ImportLoad load = new ImportLoad(new ChatService(
                    Games.referee(), SqlStorage.on(database, Clock.systemUTC()), Clock.systemUTC(), ZoneOffset.UTC));
            load.say("other", "/ledger buyin Anna Bruno 20", Optional.empty());
            // The first warms up, and the last nearly fills the 4 MB.
            for (int games : List.of(500, 1000, 10_000, 60_000)) {
                load.time(games);
            }
        }
    }

    private void time(int games) throws InterruptedException {
        Optional<Upload> file = Optional.of(Upload.of(fileOf(games)));
        CompletableFuture<String> times = CompletableFuture.supplyAsync(() -> "preview %.2f s, tap %.2f s, undo %.2f s"
                .formatted(
                        say("club" + games, "/import", file),
                        say("club" + games, "/import confirm", Optional.empty()),
                        say("club" + games, "/standings undo import", Optional.empty())));
        double longest = 0;
        while (!times.isDone()) {
            longest = Math.max(longest, say("other", "/ledger result Anna +1 Bruno -1 again", Optional.empty()));
            Thread.sleep(20);
        }
        System.out.printf("%d games: %s; another chat's entry waited %.2f s at most%n", games, times.join(), longest);
    }

    /** Returns the seconds that it took. */
    private double say(String club, String line, Optional<Upload> file) {
        Sender sender = new Sender(
                Place.wholeChat(new ChatId("bench", club)),
                "1",
                Sender.Role.ADMIN,
                UUID.randomUUID().toString(),
                Language.EN,
                Map.of());
        long start = System.nanoTime();
        Response response = chat.respond(sender.sending(file), new ChatAction.Typed(line, false));
        if (response.kind() != Response.Kind.RULING) {
            throw new IllegalStateException(
                    line + ": " + response.rendered().title().plain());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** Ten games a day. */
    private static byte[] fileOf(int games) {
        Random random = new Random(games);
        StringBuilder file = new StringBuilder("Date,East,Score,South,Score,West,Score,North,Score\n");
        for (int game = 0; game < games; game++) {
            file.append(LocalDate.of(2005, 1, 1).plusDays(game / 10));
            int left = 100_000;
            for (int seat = 0; seat < 4; seat++) {
                int score = seat == 3 ? left : 100 * random.nextInt(100, 400);
                left -= score;
                file.append(",Name")
                        .append(4 * random.nextInt(PLAYERS / 4) + seat)
                        .append(',')
                        .append(score);
            }
            file.append('\n');
        }
        return file.toString().getBytes(UTF_8);
    }
}
