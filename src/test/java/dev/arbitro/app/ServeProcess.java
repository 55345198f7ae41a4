package dev.arbitro.app;

import dev.arbitro.testing.Eventually;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** {@code arbitro serve} as a process of its own, with its HTTP port open and every address on loopback. */
final class ServeProcess implements AutoCloseable {

    static final String SECRET = "a-secret-of-some-length";

    private final int port;
    private final Path log;
    private final Process process;

    ServeProcess(Path home, List<Map<String, String>> environments) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        log = Files.createTempFile(home, "serve", ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@config/serve.options",
                        "-Djava.io.tmpdir=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "serve")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("ARBITRO_"));
        environment.putAll(Map.of(
                "ARBITRO_CONFIG_DIR",
                home.toString(),
                "ARBITRO_DATA_DIR",
                home.toString(),
                "ARBITRO_HTTP_PORT",
                "" + port));
        environments.forEach(environment::putAll);
        process = builder.start();
    }

    static Map<String, String> webhook() {
        return Map.of(
                "ARBITRO_TELEGRAM_WEBHOOK_URL",
                "https://bot.invalid/telegram",
                "ARBITRO_TELEGRAM_WEBHOOK_SECRET",
                SECRET);
    }

    int port() {
        return port;
    }

    /** The status and the body, or 0 while nothing listens. */
    String get(String path) {
        return send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path)));
    }

    String post(String secret, Object update) {
        return send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/telegram"))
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
        return process.onExit().orTimeout(40, TimeUnit.SECONDS).join().exitValue();
    }

    String log() throws IOException {
        return Files.readString(log);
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
