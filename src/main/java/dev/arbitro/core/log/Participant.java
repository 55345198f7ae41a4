package dev.arbitro.core.log;

import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Somebody whose score is kept.
 *
 * @param id an account as {@code <@id>}, or else the name without its capitals, accents or final apostrophe. An id that
 *     an earlier release stored may have the last two
 */
public record Participant(String id, String name) {
    public static final int MAX_NAME_LENGTH = 32;

    private static final Pattern MENTION = Pattern.compile("<@!?(\\d+)>");

    /** Only on Latin letters: in other scripts a mark makes another letter. */
    private static final Pattern ACCENTS = Pattern.compile("(?<=[a-z])\\p{M}+");

    /** A mention is its account, shown by {@code displayName}. Any other text is a name. */
    public static Participant of(String typed, String displayName) {
        return new Participant(idOf(typed), Clip.to(MAX_NAME_LENGTH, displayName));
    }

    public static String idOf(String typed) {
        if (typed.startsWith("<@") && MENTION.matcher(typed).matches()) {
            return typed.replace("!", "");
        }
        String lower = typed.toLowerCase(Locale.ROOT);
        String bare = lower.length() > 1 && lower.endsWith("'") ? lower.substring(0, lower.length() - 1) : lower;
        return bare.chars().allMatch(letter -> letter < 0x80)
                ? bare
                : Normalizer.normalize(
                        ACCENTS.matcher(Normalizer.normalize(bare, Normalizer.Form.NFD))
                                .replaceAll(""),
                        Normalizer.Form.NFC);
    }

    public boolean isAccount() {
        return id.startsWith("<@") && MENTION.matcher(id).matches();
    }

    public Text shown() {
        return PlayerText.name(name);
    }

    /** As {@link #distinctFrom(Set)}. */
    public Participant distinctFrom(List<Participant> others) {
        return distinctFrom(others.stream().map(other -> idOf(other.name)).collect(Collectors.toSet()));
    }

    /** The same player, with a number after the name if one of the others has it too. */
    public Participant distinctFrom(Set<String> idsOfOtherNames) {
        String unique = name;
        for (int number = 2; idsOfOtherNames.contains(idOf(unique)); number++) {
            unique = name + " " + number;
        }
        return new Participant(id, unique);
    }
}
