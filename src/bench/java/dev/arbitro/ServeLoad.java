package dev.arbitro;

import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackTelegram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Runs {@code ./arbitro serve} against the tests' loopback servers, and times what a player would see. The argument is
 * the number of commands for each platform.
 */
public final class ServeLoad {

    private static final List<String> WITH_PICTURES = List.of(
            "/mahjong 11112345678999",
            "/riichi 234m567p2245s chi:678m +3s tsumo seat:E round:S dora:1s honba:1",
            "/waits 123m456p789s1122z",
            "/poker kq jq 1p 3f 4c",
            "/showdown board:AhKd7c7s2d anna:AsQs:120 bruno:KhKc:300 carla:fold:40",
            "/odds AsKs QhQd");

    /** The last three are stored before they are answered. */
    private static final List<String> OTHERS = List.of(
            "/shout fusrodah",
            "/odds AK vs QQ",
            "/settle Anna +33.50 Bruno -20 Carla -13.50",
            "/table start Anna Bruno Carla Dario",
            "/table result Anna 42300 Bruno 31000 Carla 18000 Dario 8700",
            "/ledger buyin Anna Bruno Carla 20");

    private static final List<String> MIX =
            Stream.concat(WITH_PICTURES.stream(), OTHERS.stream()).toList();

    private static final int IN_FLIGHT = 16;
    private static final String DEFERRAL = "5";

    /** The replies that have come, by the key of what they answer. */
    private final Map<String, CompletableFuture<Long>> replies = new ConcurrentHashMap<>();

    private final AtomicInteger repeats = new AtomicInteger();
    private final AtomicLong users = new AtomicLong(1000);

    /** Sends a line as a user, and returns the key that its reply will have. */
    private record Platform(String name, BiFunction<Long, String, String> send) {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (LoopbackDiscord discord = new LoopbackDiscord();
                LoopbackTelegram telegram = new LoopbackTelegram()) {
            new ServeLoad().run(discord, telegram, Integer.parseInt(arguments[0]));
        }
    }

    private void run(LoopbackDiscord discord, LoopbackTelegram telegram, int commands)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (Served bot = new Served(discord, Served.newHome(), telegram.environment())) {
            telegram.await("/getUpdates");
            System.out.printf("both bots ready in %.2f s%n", (System.nanoTime() - start) / 1e9);
            for (Platform platform : List.of(listenTo(discord), listenTo(telegram))) {
                time(platform, MIX, 1000, 1);
                report(
                        platform.name() + ", one at a time, with a picture",
                        time(platform, WITH_PICTURES, 1000, 1),
                        bot);
                for (int half = 1; half <= 2; half++) {
                    report(
                            platform.name() + ", mixed load, half " + half,
                            time(platform, MIX, commands / 2, IN_FLIGHT),
                            bot);
                }
            }
        }
    }

    private Platform listenTo(LoopbackDiscord discord) {
        discord.divert(call -> {
            if (!call.at("/type").equals(DEFERRAL)) {
                arrived(call.route().replaceAll(".*/(token\\d+)/.*", "$1"));
            }
        });
        return new Platform(
                "discord",
                (user, line) -> discord.send(LoopbackDiscord.Seat.of(user, user), LoopbackDiscord.commandData(line)));
    }

    private Platform listenTo(LoopbackTelegram telegram) {
        telegram.divert(call -> {
            if (call.body().has("reply_parameters")) {
                arrived(call.at("/reply_parameters/message_id"));
            }
        });
        return new Platform(
                "telegram",
                (user, line) -> telegram.push("message", telegram.message(user, user, line))
                        .at("/message/message_id")
                        .asText());
    }

    private void arrived(String key) {
        if (!replyTo(key).complete(System.nanoTime())) {
            repeats.incrementAndGet();
        }
    }

    private CompletableFuture<Long> replyTo(String key) {
        return replies.computeIfAbsent(key, unused -> new CompletableFuture<>());
    }

    private record Timing(List<Double> sortedMillis, double perSecond) {
        double percentile(int percent) {
            return sortedMillis.get(sortedMillis.size() * percent / 100);
        }
    }

    /** Each command comes from a new user in a new chat. A lost reply ends the run with a timeout. */
    private Timing time(Platform platform, List<String> lines, int count, int inFlight) throws InterruptedException {
        Semaphore window = new Semaphore(inFlight);
        List<CompletableFuture<Double>> millis = new ArrayList<>();
        long start = System.nanoTime();
        for (int number = 0; number < count; number++) {
            window.acquire();
            long sent = System.nanoTime();
            millis.add(replyTo(platform.send().apply(users.incrementAndGet(), lines.get(number % lines.size())))
                    .thenApply(arrival -> (arrival - sent) / 1e6)
                    .orTimeout(30, TimeUnit.SECONDS)
                    .whenComplete((time, lost) -> window.release()));
        }
        List<Double> sorted =
                millis.stream().map(CompletableFuture::join).sorted().toList();
        return new Timing(sorted, count * 1e9 / (System.nanoTime() - start));
    }

    private void report(String what, Timing timing, Served bot) throws IOException {
        System.out.printf(
                "%s: p50 %.1f ms, p99 %.1f ms, %.0f a second, %d repeats, %s%n",
                what, timing.percentile(50), timing.percentile(99), timing.perSecond(), repeats.get(), bot.resident());
    }
}
