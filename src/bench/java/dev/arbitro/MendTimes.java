package dev.arbitro;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.text.Language;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlStorage;
import dev.arbitro.testing.Player;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Times a mend of the first entry of a full game, from the line to the stored change. The argument is a folder for the database. */
public final class MendTimes {
    private static final List<String> HANDS = List.of(
            "tsumo Anna 1 30 riichi:Bruno",
            "adjust Anna -2500 Bruno +1500 Carla +500 Dario +500",
            "draw Anna Bruno Carla Dario",
            "penalty Carla 1");

    private final ChatService chat;
    private long messages;

    private MendTimes(Database database) {
        this.chat = new ChatService(
                Player.REFEREE, SqlStorage.on(database, Clock.systemUTC()), Clock.systemUTC(), ZoneOffset.UTC);
    }

    public static void main(String[] arguments) {
        try (Database database = Database.sqlite(Path.of(arguments[0]))) {
            new MendTimes(database).run();
        }
    }

    private void run() {
        time("start Anna Bruno Carla Dario rules:ema");
        for (int entry = 1; entry < GameLog.MAX_ENTRIES; entry++) {
            time(HANDS.get(entry % HANDS.size()));
        }
        double[] millis = IntStream.range(0, 11)
                .mapToDouble(
                        mend -> time("edit 1 start Anna Bruno Carla Dario rules:ema start:" + (31_000 + 1000 * mend)))
                .toArray();
        System.out.printf(
                "mending the first of %d entries: %.0f ms the first time, %.0f ms the median of 11%n",
                GameLog.MAX_ENTRIES, millis[0], Arrays.stream(millis).sorted().toArray()[5]);
    }

    private double time(String entry) {
        Sender sender = new Sender(Player.PLACE, "1", Sender.Role.MEMBER, "m" + ++messages, Language.EN, Map.of());
        long start = System.nanoTime();
        Outcome outcome = chat.settle(sender, "/table " + entry);
        double millis = (System.nanoTime() - start) / 1e6;
        if (outcome.effect().isEmpty()) {
            throw new IllegalStateException(
                    entry + ": " + outcome.reply().title().plain(Language.EN));
        }
        return millis;
    }
}
