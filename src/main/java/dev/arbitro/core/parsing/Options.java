package dev.arbitro.core.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.util.Collection;
import java.util.List;

/** Reads the values of {@code key:value} words, and refuses them in the same words for every game. */
public final class Options {

    private Options() {}

    /** The constant that {@code value} names. */
    public static <E extends Enum<E>> E choice(String key, Word value, Class<E> type) {
        return Ids.find(type, value.lower())
                .orElseThrow(() -> notAmong(key, value, Ids.all(type)).toException());
    }

    /** A whole number in plain digits, from {@code least} to {@code most}. */
    public static long number(String key, Word value, long min, long max) {
        String digits = value.lower();
        boolean plain = !digits.isEmpty() && digits.length() <= 18;
        for (int at = 0; plain && at < digits.length(); at++) {
            plain = digits.charAt(at) >= '0' && digits.charAt(at) <= '9';
        }
        long number = plain ? Long.parseLong(digits) : 0;
        if (!plain || number < min || number > max) {
            throw badValue(key, value, Bundle.CORE.say("option.range", min, max))
                    .toException();
        }
        return number;
    }

    public static Refusal notAmong(String key, Word value, List<String> allowed) {
        return badValue(key, value, Text.or(allowed.stream().map(Text::code).toList()));
    }

    /** Says that {@code key:} takes what is {@code expected}, and not this value. */
    public static Refusal badValue(String key, Word value, Text expected) {
        Text reason = value.isEmpty()
                ? Bundle.CORE.say("option.empty", key, expected)
                : Bundle.CORE.say("option.value", key, expected, value.quoted());
        return Refusal.of(CommonError.BAD_OPTION, value.position(), reason);
    }

    /** A word that the command does not have, with the one of {@code known} that was probably meant. */
    public static Refusal unknown(Word word, Collection<String> known) {
        Refusal refusal =
                Refusal.of(CommonError.BAD_OPTION, word.position(), Bundle.CORE.say("option.unknown", word.quoted()));
        return Spelling.nearest(word.hasColon() ? word.key() + ":" : word.key(), known)
                .map(meant -> refusal.withAdvice(Bundle.CORE.say("refusal.meant", meant)))
                .orElse(refusal);
    }

    /** Two words that cannot both hold. The fault stands at the later one. */
    public static Refusal contradiction(Word one, Word other) {
        return Refusal.of(
                CommonError.CONTRADICTION,
                Math.max(one.position(), other.position()),
                Bundle.CORE.say("option.contradiction", one.quoted(), other.quoted()));
    }
}
