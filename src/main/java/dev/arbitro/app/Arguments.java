package dev.arbitro.app;

import dev.arbitro.core.text.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The command line. Flags may stand anywhere, and all else is text, even {@code @anna} or {@code -1}. Read by hand,
 * because a parsing library would take longer to load than a ruling takes to give.
 */
record Arguments(
        List<String> words,
        boolean json,
        boolean hold,
        boolean yes,
        Optional<Path> image,
        Optional<Language> language) {

    static Arguments parse(List<String> arguments) {
        requireDecoded(arguments);
        List<String> words = new ArrayList<>();
        boolean json = false;
        boolean hold = false;
        boolean yes = false;
        Optional<Path> image = Optional.empty();
        Optional<Language> language = Optional.empty();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            String flag = argument.startsWith("--") ? argument.split("=", 2)[0] : argument;
            switch (flag) {
                case "--" -> rest.forEachRemaining(words::add);
                case "--json" -> json = true;
                case "--hold" -> hold = true;
                case "--yes" -> yes = true;
                case "--image" -> image = Optional.of(Path.of(valueOf(flag, argument, rest)));
                case "--lang" -> language = Optional.of(language(valueOf(flag, argument, rest)));
                case "--help", "-h" -> words.add(0, words.isEmpty() ? "--help" : "help");
                case "--version" -> words.add(0, flag);
                default -> {
                    if (argument.startsWith("--")) {
                        throw new UsageException("there is no option " + flag + "; arbitro --help lists them");
                    }
                    words.add(argument);
                }
            }
        }
        if (hold && !words.contains("serve")) {
            throw new UsageException("--hold goes with serve");
        }
        return new Arguments(words, json, hold, yes, image, language);
    }

    /** Where the locale is not UTF-8, as under cron, the JVM garbles {@code K♦} and {@code Niccolò}. */
    private static void requireDecoded(List<String> arguments) {
        if (String.join("", arguments).indexOf('\uFFFD') >= 0
                && !"UTF-8".equals(System.getProperty("native.encoding"))) {
            throw new UsageException("the locale cannot read these arguments: set LC_ALL=C.UTF-8, or use ./arbitro");
        }
    }

    /** The first word, which is empty for the chat. */
    String action() {
        return words.isEmpty() ? "" : words.get(0);
    }

    /** Whether it asks for help on one of these words, as {@code serve --help} and {@code help serve} do. */
    boolean asksAboutOneOf(Set<String> subjects) {
        return action().equals("help") && words.size() > 1 && subjects.contains(words.get(1));
    }

    /** The one word that may follow {@code batch}. */
    Optional<String> operand() {
        requireAtMost(2);
        return words.stream().skip(1).findFirst();
    }

    /** The file that must follow {@code backup} or {@code restore}. */
    Path file() {
        return operand()
                .map(Path::of)
                .orElseThrow(
                        () -> new UsageException(action() + " needs a file, as in arbitro " + action() + " club.db"));
    }

    /** For an action that takes no text and gives no ruling. */
    void requireNoMore() {
        requireAtMost(1);
        if (json) {
            throw new UsageException("--json goes with a command, as in arbitro shout fusrodah --json");
        }
    }

    private void requireAtMost(int count) {
        if (image.isPresent()) {
            throw new UsageException("--image goes with one command, as in arbitro hand AsKd --image hand.png");
        }
        if (words.size() > count) {
            throw new UsageException(action() + " does not take \"" + words.get(count) + "\"");
        }
    }

    private static String valueOf(String flag, String argument, Iterator<String> rest) {
        String value =
                argument.equals(flag) ? (rest.hasNext() ? rest.next() : "") : argument.substring(flag.length() + 1);
        if (value.isEmpty() || value.startsWith("--")) {
            throw new UsageException(flag + " needs a value");
        }
        return value;
    }

    private static Language language(String tag) {
        return Language.of(tag).orElseThrow(() -> new UsageException("--lang takes en or it, not \"" + tag + "\""));
    }
}
