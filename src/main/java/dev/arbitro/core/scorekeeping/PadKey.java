package dev.arbitro.core.scorekeeping;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * A button of a pad, on which taps add up: an amount's digits, or who is tenpai. Its message may be some taps behind, so
 * it says what it does, as well as where that leads from what the message shows.
 *
 * @param shown where it leads if the message is up to date
 * @param start how long the path was when the pad opened
 */
public record PadKey(Tap shown, Stroke stroke, int start) {

    /** Buttons outlive releases, so a mark must never change its meaning. */
    enum Stroke {
        ADD('+'),
        BACK('-'),
        ENTER('=');

        private final char mark;

        Stroke(char mark) {
            this.mark = mark;
        }
    }

    public static Optional<PadKey> read(String word) {
        return Tap.read(word).flatMap(tap -> {
            String rest = word.substring(word.lastIndexOf('/') + 1 + tap.path().length());
            return Stream.of(Stroke.values())
                    .filter(stroke -> !tap.path().isEmpty() || stroke == Stroke.BACK)
                    .filter(stroke -> rest.indexOf(stroke.mark) == 0)
                    .findAny()
                    .map(stroke -> new PadKey(tap, stroke, Integer.parseInt(rest.substring(1))));
        });
    }

    String word() {
        return shown.word() + stroke.mark + start;
    }

    /**
     * Where it leads after the message's latest tap. Empty if that has left the pad, or if this would record what its
     * label said before later keys.
     */
    public Optional<Tap> after(Tap latest) {
        if (!latest.along(shown.path()).equals(shown)) {
            return Optional.of(shown);
        }
        String path = shown.path();
        String now = latest.path();
        boolean isOnPad = now.length() >= start && now.startsWith(path.substring(0, Math.min(start, path.length())));
        return switch (stroke) {
            case ADD ->
                Optional.of(shown.along(now + path.charAt(path.length() - 1))).filter(unused -> isOnPad);
            case BACK -> Optional.of(isOnPad && !now.isEmpty() ? shown.along(withoutLast(now)) : shown);
            case ENTER -> Optional.of(shown).filter(unused -> now.equals(withoutLast(path)));
        };
    }

    private static String withoutLast(String path) {
        return path.substring(0, path.length() - 1);
    }
}
