package dev.arbitro.game.poker.wording;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/**
 * Writes money as each language does: {@code €12.50} and {@code 12,50 €}. A whole amount has no decimals.
 *
 * @param currency the sign that the players typed, or empty
 */
public record MoneyFormat(String currency) {
    /** For chips, and for money that was typed with no sign. */
    public static final MoneyFormat PLAIN = new MoneyFormat("");

    public Text of(Money amount) {
        String sign = amount.cents() < 0 ? "−" : "";
        return language -> Text.of(sign + withCurrency(digits(amount.abs(), language), language))
                .spans(language);
    }

    /** As a gain or a loss: {@code +€33.50}. */
    public Text signed(Money amount) {
        return amount.isPositive() ? Text.concat(Text.of("+"), of(amount)) : of(amount);
    }

    /** For a command line, which reads alike in every language. */
    public String typed(Money amount) {
        return currency + amount.decimal().setScale(amount.isWhole() ? 0 : 2).toPlainString();
    }

    private String withCurrency(String digits, Language language) {
        if (currency.isEmpty()) {
            return digits;
        }
        return switch (language) {
            case EN -> currency + digits;
            case IT -> digits + " " + currency;
        };
    }

    private static String digits(Money size, Language language) {
        String whole = Text.number(size.decimal().longValue()).plain(language);
        char mark = DecimalFormatSymbols.getInstance(language.locale()).getDecimalSeparator();
        return size.isWhole()
                ? whole
                : whole + mark + String.format(Locale.ROOT, "%02d", size.cents() % Money.ONE.cents());
    }
}
