package dev.arbitro.platform.discord;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Answers the presses on one message one after another, so that each builds on the last and its edit is never overtaken. */
final class PressOrder {
    private final Map<String, CompletableFuture<?>> lastByMessage = new ConcurrentHashMap<>();

    /**
     * Takes the next place for this message. It must be called from one thread.
     *
     * @param answer gets a future that completes when the presses before it are answered, and returns its own
     */
    CompletableFuture<?> inTurn(String message, Function<CompletableFuture<?>, CompletableFuture<?>> answer) {
        CompletableFuture<?> before = lastByMessage.getOrDefault(message, CompletableFuture.completedFuture(null));
        CompletableFuture<?> answered = answer.apply(before);
        CompletableFuture<?> settled = CompletableFuture.allOf(before, answered).exceptionally(failure -> null);
        lastByMessage.put(message, settled);
        return settled.thenCompose(unused -> {
            lastByMessage.remove(message, settled);
            return answered;
        });
    }
}
