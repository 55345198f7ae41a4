package dev.arbitro.game.poker.wording;

import java.util.Locale;
import java.util.Set;

/** The pronouns that players type where a name would stand. No sentence can use one as a name. */
public final class Pronouns {
    private static final Set<String> SPEAKER = Set.of("i", "i've", "me", "io");
    private static final Set<String> LISTENER = Set.of("you", "u", "tu", "te");
    private static final Set<String> OTHERS =
            Set.of("myself", "he", "him", "she", "her", "they", "them", "we", "us", "lui", "lei", "noi", "voi", "loro");

    private Pronouns() {}

    public static boolean isSpeaker(String name) {
        return SPEAKER.contains(name.toLowerCase(Locale.ROOT));
    }

    /** Whether it means the one who types, or the one who is spoken to. */
    static boolean isSpeakerOrListener(String name) {
        return isSpeaker(name) || LISTENER.contains(name.toLowerCase(Locale.ROOT));
    }

    public static boolean isPronoun(String name) {
        return isSpeakerOrListener(name) || OTHERS.contains(name.toLowerCase(Locale.ROOT));
    }
}
