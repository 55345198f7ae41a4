package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an amount of chips exactly, or says why it cannot. */
final class Chips {
    private static final BigInteger MAX_AMOUNT = BigInteger.TEN.pow(12);

    private static final Pattern NUMERIC = Pattern.compile("[-+]?[0-9.,]+;?");
    /** A comma may follow, as between players in a list. */
    private static final Pattern WHOLE = Pattern.compile("([0-9]+)[,;]?");
    /** A thousand in one language, and one in the other. */
    private static final Pattern GROUPED = Pattern.compile("[1-9][0-9]{0,2}(?:[.,][0-9]{3})+[,;]?");

    private Chips() {}

    static boolean resembles(Word word) {
        return NUMERIC.matcher(word.lower()).matches();
    }

    /** The owner is what the amount was typed for: a player's name, or {@code pot:}. */
    static long read(Word amount, Text owner) {
        Matcher whole = WHOLE.matcher(amount.lower());
        if (!whole.matches()) {
            throw refuse(flaw(amount), amount, owner);
        }
        BigInteger chips = new BigInteger(whole.group(1));
        if (chips.compareTo(MAX_AMOUNT) > 0) {
            throw refuse("chips.huge", amount, owner);
        }
        return chips.longValue();
    }

    private static String flaw(Word amount) {
        if (amount.isEmpty()) {
            return "chips.missing";
        }
        if (!resembles(amount) || amount.lower().startsWith("+")) {
            return "chips.unreadable";
        }
        if (amount.lower().startsWith("-")) {
            return "chips.negative";
        }
        return GROUPED.matcher(amount.lower()).matches() ? "chips.grouped" : "chips.fraction";
    }

    private static RefusalException refuse(String key, Word amount, Text owner) {
        return Refusal.of(
                        CommonError.BAD_OPTION,
                        amount.position(),
                        WORDS.say(key, owner, amount.quoted(), MAX_AMOUNT.longValue()))
                .toException();
    }
}
