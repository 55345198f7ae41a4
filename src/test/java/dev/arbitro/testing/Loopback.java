package dev.arbitro.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.arbitro.platform.DaemonThreads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A small HTTP server on 127.0.0.1 that records what it serves and fails on demand. */
public abstract class Loopback implements AutoCloseable {

    public static final ObjectMapper JSON = new ObjectMapper();

    /** Hangs up without acting. */
    public static final int CUT = -1;

    /** Acts, and hangs up before answering. */
    public static final int CUT_AFTER = -2;

    /** Takes the request and says nothing, as a dead connection would. */
    public static final int SILENCE = -3;

    public static final int ALWAYS = Integer.MAX_VALUE;

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    /** A status and a JSON body, which may be empty. */
    public record Answer(int status, String body) {}

    private record Fault(String pattern, Answer answer, AtomicInteger left) {}

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("loopback"));
    private final List<Fault> faults = new CopyOnWriteArrayList<>();
    private final List<Call> served = new CopyOnWriteArrayList<>();
    private final List<Call> failed = new CopyOnWriteArrayList<>();

    private volatile Consumer<Call> listener = served::add;
    private volatile TestClock clock = new TestClock();

    protected Loopback() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 512);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
    }

    protected final void start() {
        server.createContext("/", this::handle);
        server.start();
    }

    protected abstract Answer serve(Call call) throws InterruptedException;

    protected abstract String errorBody(int status);

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** From now on, calls are stamped by the bot's clock, and the bot's pauses are skipped while a test waits here. */
    public void keepTimeBy(TestClock botClock) {
        clock = botClock;
    }

    public void until(String what, BooleanSupplier condition) {
        clock.runUntil(what, condition);
    }

    public void fail(String pattern, int times, int status) {
        fail(pattern, times, status, errorBody(status));
    }

    public void fail(String pattern, int times, int status, String body) {
        faults.add(new Fault(pattern, new Answer(status, body), new AtomicInteger(times)));
    }

    /** Hands what is served to a listener instead of recording it, for a run too long to record. */
    public void divert(Consumer<Call> other) {
        listener = other;
    }

    public void recover() {
        faults.clear();
    }

    /** The requests that were acted on. */
    public List<Call> served(String pattern) {
        return served.stream().filter(call -> call.matches(pattern)).toList();
    }

    public List<Call> failed() {
        return List.copyOf(failed);
    }

    public Call await(String pattern) {
        return await(pattern, 1).get(0);
    }

    public List<Call> await(String pattern, int count) {
        return clock.runUntilFound(
                count + " of " + pattern, () -> Optional.of(served(pattern)).filter(calls -> calls.size() >= count));
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Call call = Call.read(exchange, clock.instant());
            Answer answer = faults.stream()
                    .filter(fault ->
                            call.matches(fault.pattern()) && fault.left().getAndDecrement() > 0)
                    .map(Fault::answer)
                    .findFirst()
                    .orElse(null);
            if (answer == null || answer.status() == CUT_AFTER) {
                Answer real = serve(call);
                if (real.status() < 400) {
                    listener.accept(call);
                } else {
                    failed.add(call);
                }
                answer = answer == null ? real : answer;
            } else {
                failed.add(call);
            }
            if (answer.status() == SILENCE) {
                Thread.sleep(Long.MAX_VALUE);
            } else if (answer.status() > 0) {
                byte[] body = answer.body().getBytes(UTF_8);
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(answer.status(), body.length == 0 ? -1 : body.length);
                exchange.getResponseBody().write(body);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    /** JSON in which {@code '} stands for {@code "}, so that it reads well in a Java string. */
    public static ObjectNode json(String text) {
        try {
            return (ObjectNode) JSON.readTree(text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
