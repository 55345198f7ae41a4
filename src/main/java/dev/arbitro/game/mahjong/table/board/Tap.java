package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.game.mahjong.table.log.Table;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a scoreboard's button carries. It names the state that the scoreboard showed, so a second press of it, or a press
 * on an old one, can never record against a later hand.
 *
 * @param seen how many entries the game's log had
 * @param path the choices so far, a character for each, as {@link Menus} offers them
 */
public record Tap(int game, int seen, String path) {
    private static final Pattern FORMAT = Pattern.compile("tap:(\\d{1,9})\\.(\\d{1,4})/([a-z0-9]{0,13})");

    public static Tap on(Table table, String path) {
        return new Tap(table.number(), table.log().size(), path);
    }

    public static Optional<Tap> read(String word) {
        Matcher parts = FORMAT.matcher(word);
        return parts.matches()
                ? Optional.of(
                        new Tap(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3)))
                : Optional.empty();
    }

    /** Both a button's change word and a word of the command. */
    public String word() {
        return "tap:" + game + "." + seen + "/" + path;
    }
}
