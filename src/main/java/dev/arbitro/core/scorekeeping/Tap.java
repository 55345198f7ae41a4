package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.log.KeptGame;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a board's button carries. It names the state that the board showed, so a second press of it, or a press on an old
 * one, can never record against a later state.
 *
 * @param seen how many entries the game's log had
 * @param path the key of each {@link Step.Choice} so far
 */
public record Tap(int game, int seen, String path) {
    private static final Pattern FORMAT = Pattern.compile("tap:(\\d{1,9})\\.(\\d{1,4})/([a-zA-Z0-9]{0,13})");
    private static final String KEYS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    public static Tap on(KeptGame<?> game, String path) {
        return new Tap(game.number(), game.log().size(), path);
    }

    public static Optional<Tap> read(String word) {
        Matcher parts = FORMAT.matcher(word);
        return parts.matches()
                ? Optional.of(
                        new Tap(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3)))
                : Optional.empty();
    }

    /** The key of one of up to 62 numbered choices: 0 to 9, and then letters. */
    public static char keyOf(int index) {
        return KEYS.charAt(index);
    }

    /** Both a button's change word and a word of the command. */
    public String word() {
        return "tap:" + game + "." + seen + "/" + path;
    }
}
