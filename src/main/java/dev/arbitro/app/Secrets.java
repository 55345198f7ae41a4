package dev.arbitro.app;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** The tokens and passwords of this process. Static, because Logback builds the layout that hides them. */
final class Secrets {

    private static final Set<String> HIDDEN = new CopyOnWriteArraySet<>();

    /** A shorter value is not a real secret, and masking it would also mask ordinary words. */
    private static final int MIN_LENGTH = 8;

    private Secrets() {}

    static void hide(List<String> secrets) {
        secrets.stream().filter(secret -> secret.length() >= MIN_LENGTH).forEach(HIDDEN::add);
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
