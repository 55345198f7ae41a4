package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.store.Database;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** The optional HTTP port: {@code /health}, {@code /metrics}, and whatever the bots serve. */
final class HttpEndpoints implements AutoCloseable {

    static final String HEALTH = "/health";
    private static final String METRICS = "/metrics";
    static final Set<String> OWN_PATHS = Set.of(HEALTH, METRICS);

    /** A request has a thread from its first byte, so there must be more than slow clients can take. Further ones are cut. */
    private static final int MAX_THREADS = 256;

    private final List<Bot> bots;
    private final Database database;
    private final HttpServer server;

    HttpEndpoints(InetSocketAddress address, List<Bot> bots, Database database, Metrics metrics) {
        this.bots = bots;
        this.database = database;
        Map<String, HttpHandler> routes = new HashMap<>();
        bots.forEach(bot -> routes.putAll(bot.routes()));
        routes.put(HEALTH, this::health);
        routes.put(
                METRICS, exchange -> send(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", metrics.scrape()));
        // Otherwise a client that never finishes its request keeps a thread forever.
        System.setProperty("sun.net.httpserver.maxReqTime", "5");
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new UsageException("port " + address.getPort() + " of " + address.getHostString()
                    + " cannot be opened: " + e.getMessage());
        }
        server.createContext(
                "/",
                exchange -> routes.getOrDefault(exchange.getRequestURI().getPath(), HttpEndpoints::notFound)
                        .handle(exchange));
        server.setExecutor(new ThreadPoolExecutor(
                0, MAX_THREADS, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), DaemonThreads.named("http")));
        server.start();
        if (address.getPort() == 0) {
            LoggerFactory.getLogger(HttpEndpoints.class)
                    .info("The HTTP port is {}", server.getAddress().getPort());
        }
    }

    /** The store is reported but does not affect the status, because rulings go on without it. */
    private void health(HttpExchange exchange) throws IOException {
        Map<String, Boolean> up = new LinkedHashMap<>();
        bots.forEach(bot -> up.put(bot.name(), bot.isUp()));
        boolean ok = !up.containsValue(false);
        up.put("store", BestEffort.get(database::check).isPresent());
        ObjectNode states = JsonNodeFactory.instance.objectNode().put("ok", ok);
        up.forEach((part, isUp) -> states.put(part, isUp ? "up" : "down"));
        send(exchange, ok ? 200 : 503, "application/json", states + "\n");
    }

    private static void notFound(HttpExchange exchange) throws IOException {
        send(exchange, 404, "text/plain", "Not found\n");
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
