package dev.arbitro;

import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Sends Discord commands all at once to a bot that has just started. The argument is their number. */
public final class BurstLoad {
    private static final Duration DEADLINE = Duration.ofSeconds(3);

    private BurstLoad() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int commands = Integer.parseInt(arguments[0]);
        Map<String, Long> sent = new HashMap<>();
        Map<String, Long> acknowledged = new ConcurrentHashMap<>();
        AtomicInteger rulings = new AtomicInteger();
        try (LoopbackDiscord discord = new LoopbackDiscord();
                Served bot = new Served(discord)) {
            discord.divert(call -> {
                acknowledged.putIfAbsent(call.route().replaceAll(".*/(token\\d+)/.*", "$1"), System.nanoTime());
                rulings.addAndGet(call.hasPicture() ? 1 : 0);
            });
            long start = System.nanoTime();
            for (long user = 1000; user < 1000 + commands; user++) {
                long now = System.nanoTime();
                sent.put(
                        discord.send(
                                LoopbackDiscord.Seat.of(user, user),
                                LoopbackDiscord.commandData("/mahjong 11112345678999")),
                        now);
            }
            Thread.sleep(DEADLINE.toMillis());
            List<Long> inTime = sent.keySet().stream()
                    .filter(acknowledged::containsKey)
                    .map(token -> acknowledged.get(token) - sent.get(token))
                    .filter(nanos -> nanos <= DEADLINE.toNanos())
                    .toList();
            System.out.printf(
                    "%d commands at once: %d missed the deadline, and the slowest of the rest took %.1f s%n",
                    commands,
                    commands - inTime.size(),
                    inTime.stream().mapToLong(nanos -> nanos).max().orElse(0) / 1e9);
            Eventually.holds("the rulings", () -> rulings.get() >= inTime.size());
            System.out.printf(
                    "their rulings came within %.1f s, %s%n", (System.nanoTime() - start) / 1e9, bot.resident());
        }
    }
}
