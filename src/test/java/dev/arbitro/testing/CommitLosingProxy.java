package dev.arbitro.testing;

import dev.arbitro.platform.DaemonThreads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Stands between a client and PostgreSQL, and can cut the connection after a commit, before its answer. */
public final class CommitLosingProxy implements AutoCloseable {

    private final URI database;
    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("proxy"));
    private final AtomicInteger answersToLose = new AtomicInteger();

    public CommitLosingProxy(String jdbcUrl) throws IOException {
        database = URI.create(jdbcUrl.substring("jdbc:".length()));
        listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        threads.execute(this::accept);
    }

    /** Without TLS, so that the proxy can read the answers. */
    public String url() {
        return "jdbc:postgresql://127.0.0.1:%d%s?%s&sslmode=disable"
                .formatted(listener.getLocalPort(), database.getRawPath(), database.getRawQuery());
    }

    public void loseAnswers(int commits) {
        answersToLose.set(commits);
    }

    private void accept() {
        try {
            while (true) {
                Socket client = listener.accept();
                Socket server = new Socket(database.getHost(), database.getPort() < 0 ? 5432 : database.getPort());
                threads.execute(() -> copy(client, server, request -> false));
                threads.execute(() -> copy(
                        server, client, answer -> answer.contains("COMMIT") && answersToLose.getAndDecrement() > 0));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    @SuppressWarnings("EmptyCatch") // One side has hung up, and closing both tells the other.
    private static void copy(Socket from, Socket to, Predicate<String> cutsAt) {
        byte[] buffer = new byte[8192];
        try (from;
                to) {
            int length = from.getInputStream().read(buffer);
            while (length > 0 && !cutsAt.test(new String(buffer, 0, length, StandardCharsets.ISO_8859_1))) {
                to.getOutputStream().write(buffer, 0, length);
                length = from.getInputStream().read(buffer);
            }
        } catch (IOException hungUp) {
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
