package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.text.Checksum;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a board's button carries. It names the state that the board showed, so a second press of it, or a press on an old
 * one, can never record against a later state.
 *
 * @param seen how many entries the game's log had
 * @param stamp of the last of those, because numbers come round again once a backup is restored; empty on the buttons of
 *     early releases
 * @param path the key of each {@link Step.Choice} so far
 */
public record Tap(int game, int seen, String stamp, String path) {
    /** A {@link PadKey}'s word is a tap with a mark after it. */
    private static final Pattern FORMAT =
            Pattern.compile("tap:(\\d{1,9})\\.(\\d{1,4})(\\.[0-9a-f]{1,8}|)/([a-zA-Z0-9]{0,17})(?:[-+=]\\d{1,2})?");

    /** The end of the line under a board. */
    private static final Pattern STATE =
            Pattern.compile("(?:/\\w+ )?show game:(\\d{1,9})( at:(\\d{1,4})(\\.[0-9a-f]{1,8}))?");

    /** On a draft, the path goes on from the taps that lead to its gap.  */
    public static Tap on(KeptGame<?> game, String path) {
        return new Tap(
                game.number(),
                game.log().size(),
                stampOf(game.lastLogged()),
                game.gap().map(MendPath::to).orElse("") + path);
    }

    public static Optional<Tap> read(String word) {
        Matcher parts = FORMAT.matcher(word);
        return parts.matches()
                ? Optional.of(new Tap(
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        parts.group(3),
                        parts.group(4)))
                : Optional.empty();
    }

    /** The board that a line stands under. One of an early release names only its game, and so has seen its opening. */
    static Optional<Tap> ofLine(String line) {
        Matcher parts = STATE.matcher(line);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int game = Integer.parseInt(parts.group(1));
        return Optional.of(
                parts.group(2) == null
                        ? new Tap(game, 1, "", "")
                        : new Tap(game, Integer.parseInt(parts.group(3)), parts.group(4), ""));
    }

    /** The text under its board. A reply carries no button, so this tells which game and which entry it is about. */
    String line() {
        return "show game:" + game + " at:" + seen + stamp;
    }

    /** A board's line, as it is whatever has been entered. */
    public static String withoutState(String line) {
        return line.replaceFirst(" at:\\S+", "");
    }

    private static String stampOf(LogEntry entry) {
        return "." + Checksum.of(entry.time().toEpochMilli() + " " + entry.text());
    }

    /** Whether its board showed this very game, as it is or was. */
    boolean isFrom(KeptGame<?> stored, LogHead head) {
        if (seen < 1 || seen > stored.log().size()) {
            return false;
        }
        LogEntry last = stored.log().get(seen - 1);
        return stamp.isEmpty() ? last.revision() <= head.unstampedRevision() : stamp.equals(stampOf(last));
    }

    /** Another path on the same board. */
    Tap along(String other) {
        return new Tap(game, seen, stamp, other);
    }

    /** Both a button's change word and a word of the command. */
    public String word() {
        return "tap:" + game + "." + seen + stamp + "/" + path;
    }
}
