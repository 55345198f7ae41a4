package dev.arbitro.core.log;

import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Somebody whose score is kept.
 *
 * @param id an account as {@code <@id>}, or else the name in lower case
 */
public record Participant(String id, String name) {
    public static final int MAX_NAME_LENGTH = 32;

    private static final Pattern MENTION = Pattern.compile("<@!?(\\d+)>");

    /** A mention is its account, shown by {@code displayName}. Any other text is a name. */
    public static Participant of(String typed, String displayName) {
        return new Participant(idOf(typed), Clip.to(MAX_NAME_LENGTH, displayName));
    }

    public static String idOf(String typed) {
        Matcher mention = MENTION.matcher(typed);
        return mention.matches()
                ? "<@" + mention.group(1) + ">"
                : Normalizer.normalize(typed, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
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
