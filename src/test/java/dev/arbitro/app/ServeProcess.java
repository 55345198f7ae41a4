package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.testing.Eventually;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** {@code arbitro serve} as a process of its own, with its HTTP port open and every address on loopback. */
final class ServeProcess implements AutoCloseable {

    static final String SECRET = "a-secret-of-some-length";

    private static final Pattern PORT = Pattern.compile("The HTTP port is (\\d+)\\s");

    private final Path log;
    private final Process process;

    ServeProcess(Path home, List<Map<String, String>> environments, String... flags) throws IOException {
        log = Files.createTempFile(home, "serve", ".log");
        ProcessBuilder builder = program(home, environments, "serve");
        builder.command().addAll(List.of(flags));
        builder.environment().putIfAbsent("ARBITRO_HTTP_PORT", "0");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** A call of the program that keeps its files in {@code home}. */
    static ProcessBuilder program(Path home, List<Map<String, String>> environments, String action) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@config/serve.options",
                "-Djava.io.tmpdir=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                action);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("ARBITRO_"));
        environment.putAll(Map.of("ARBITRO_CONFIG_DIR", home.toString(), "ARBITRO_DATA_DIR", home.toString()));
        environments.forEach(environment::putAll);
        return builder;
    }

    static Map<String, String> webhook() {
        return Map.of(
                "ARBITRO_TELEGRAM_WEBHOOK_URL",
                "https://bot.invalid/telegram",
                "ARBITRO_TELEGRAM_WEBHOOK_SECRET",
                SECRET);
    }

    int port() {
        return Eventually.get(
                "the port", () -> PORT.matcher(log()).results().findAny().map(line -> Integer.valueOf(line.group(1))));
    }

    /** The status and the body, or 0 while nothing listens. */
    String get(String path) {
        return send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + path)));
    }

    String post(String secret, Object update) {
        return send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port() + "/telegram"))
                .header("X-Telegram-Bot-Api-Secret-Token", secret)
                .POST(HttpRequest.BodyPublishers.ofString(update.toString())));
    }

    void awaitHealth() {
        Eventually.holds("health", () -> get("/health").startsWith("200"));
    }

    void terminate() {
        process.destroy();
    }

    int awaitExit() {
        return process.onExit()
                .orTimeout(Eventually.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = Client.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return (response.statusCode() + " " + response.body()).strip();
        } catch (IOException | InterruptedException e) {
            return "0";
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    private static final class Client {
        static final HttpClient HTTP =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }
}
