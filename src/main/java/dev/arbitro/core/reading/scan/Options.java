package dev.arbitro.core.reading.scan;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.List;

/** Refuses options and their values in the same words for every game. */
public final class Options {
    private Options() {}

    /** A whole number in plain digits, from {@code min} to {@code max}. */
    public static int number(String key, Word value, int min, int max) {
        long number = value.isEmpty() || value.length() > 18 ? -1 : 0;
        for (int at = value.position(); number >= 0 && at < value.end(); at++) {
            char digit = value.source().charAt(at);
            number = digit >= '0' && digit <= '9' ? 10 * number + (digit - '0') : -1;
        }
        if (number < min || number > max) {
            throw badValue(key, value, Bundle.CORE.say("option.range", min, max))
                    .toException();
        }
        return (int) number;
    }

    public static Refusal notAmong(String key, Word value, List<String> allowed) {
        return badValue(key, value, Text.or(allowed.stream().map(Text::code).toList()))
                .withRepairs(() -> Spelling.nearest(value.lower(), allowed).stream()
                        .map(meant -> Fix.replacing(value, meant))
                        .toList());
    }

    /** Says that {@code key:} takes what is {@code expected}, and not this value. */
    public static Refusal badValue(String key, Word value, Text expected) {
        Text reason = value.isEmpty()
                ? Bundle.CORE.say("option.empty", key, expected)
                : Bundle.CORE.say("option.value", key, expected, value.quoted());
        return Refusal.of(CommonError.BAD_OPTION, value.position(), reason);
    }

    /** A word that the command does not have. */
    public static Refusal unknown(Word word) {
        return Refusal.of(CommonError.BAD_OPTION, word.position(), Bundle.CORE.say("option.unknown", word.quoted()));
    }

    /** Two words that cannot both hold. The fault stands at the later one, and the player can choose either. */
    public static Refusal contradiction(Word earlier, Word later) {
        return Refusal.of(
                        CommonError.CONTRADICTION,
                        later.position(),
                        Bundle.CORE.say("option.contradiction", earlier.quoted(), later.quoted()))
                .withRepairs(() -> List.of(Fix.keeping(later, earlier), Fix.keeping(earlier, later)));
    }
}
