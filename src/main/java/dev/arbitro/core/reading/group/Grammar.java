package dev.arbitro.core.reading.group;

/**
 * Groups a line's terms into a command's own parts, any of which may be missing. It takes only the terms that the
 * command will use: what it leaves is refused. It runs once for each reading, so it keeps nothing between runs.
 */
@FunctionalInterface
public interface Grammar<P> {

    /** It notes a fault in {@code terms}, or throws it from a step of {@link Terms#each}, and goes on. */
    P group(Terms terms);
}
