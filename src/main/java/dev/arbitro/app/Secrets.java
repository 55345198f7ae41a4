package dev.arbitro.app;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** The tokens and passwords of this process. Static, because Logback builds the layout that hides them. */
final class Secrets {

    private static final Set<String> HIDDEN = new CopyOnWriteArraySet<>();

    /** Anything shorter is no real secret, and hiding it would eat into ordinary words. */
    private static final int SHORTEST = 8;

    private Secrets() {}

    static void hide(List<String> secrets) {
        secrets.stream().filter(secret -> secret.length() >= SHORTEST).forEach(HIDDEN::add);
    }

    static String masked(String text) {
        String masked = text;
        for (String secret : HIDDEN) {
            masked = masked.replace(secret, "***");
        }
        // An interaction's own token is part of its URLs.
        return masked.replaceAll("((?:interactions|webhooks)/\\d+/)[\\w.-]+", "$1***");
    }
}
