package dev.arbitro.game.poker.money;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;

/** One piece of a text about money. */
public sealed interface Term {
    Word word();

    /**
     * A name, or a word of one.
     *
     * @param isWhole whether it is surely a whole name, because it was in quotes or is known */
    record Name(Word word, boolean isWhole) implements Term {}

    /**
     * An amount, or a sum such as {@code 20+20} or {@code 3x20}.
     *
     * @param parts without the sign
     * @param currency the sign that was typed, or empty
     */
    record Figure(Word word, Sign sign, List<Money> parts, String currency) implements Term {
        public Money size() {
            return Money.sum(parts);
        }

        /** For where no loss can be meant. */
        public Money requireUnsigned() {
            if (sign == Sign.MINUS) {
                throw MoneyWords.refusal(CommonError.BAD_OPTION, word, "amount.negative", word.quoted())
                        .withRepair(() -> Fix.replacing(word, " " + word.text().replace("-", "")))
                        .toException();
            }
            return size();
        }
    }

    record Key(Word word, Keyword keyword) implements Term {}

    /** A comma, a semicolon or a line break. */
    record Comma(Word word) implements Term {}

    enum Sign {
        NONE,
        PLUS,
        MINUS,
        /** A minus with a space after it, which may only part a name from its amount. */
        DASH
    }

    default boolean is(Keyword keyword) {
        return this instanceof Key key && key.keyword() == keyword;
    }
}
