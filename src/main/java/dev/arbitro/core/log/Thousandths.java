package dev.arbitro.core.log;

import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;

/** Writes amounts that are kept in thousandths, as results are. */
public final class Thousandths {
    private Thousandths() {}

    /** With no more decimals than it needs. */
    public static BigDecimal exact(long amount) {
        BigDecimal value = BigDecimal.valueOf(amount, 3).stripTrailingZeros();
        return value.setScale(Math.max(0, value.scale()));
    }

    public static Text plain(long amount) {
        return language -> Text.of(withMark(exact(amount), language)).spans(language);
    }

    /** With its sign and at least one decimal, as in {@code +45.3}. */
    public static Text signed(long amount) {
        BigDecimal size = exact(Math.abs(amount));
        String sign = amount > 0 ? "+" : amount < 0 ? "−" : "";
        return language -> Text.of(sign + withMark(size.setScale(Math.max(1, size.scale())), language))
                .spans(language);
    }

    private static String withMark(BigDecimal value, Language language) {
        char mark = DecimalFormatSymbols.getInstance(language.locale()).getDecimalSeparator();
        return value.toPlainString().replace('.', mark);
    }
}
