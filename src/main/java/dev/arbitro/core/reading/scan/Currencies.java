package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The currencies that stand as words beside an amount: {@code CHF 20}, {@code 200 kr}. Each is a term of its own until
 * the names are known, since it may be a player.
 */
public final class Currencies {

    private static final List<String> SIGNS =
            List.of("kr", "zł", "Kč", "Ft", "R$", "A$", "C$", "HK$", "NT$", "NZ$", "S$");

    /** Codes that are likelier to be a word or a name in capitals. */
    private static final Set<String> WORDS =
            Set.of("ALL", "BAM", "BOB", "COP", "CUP", "GEL", "MAD", "MOP", "PEN", "RON", "SOS", "TOP", "TRY");

    /** Those that some country uses today. It is loaded when a line first has three capitals beside an amount. */
    private static final class Codes {

        static final Set<String> IN_USE = Stream.of(Locale.getISOCountries())
                .flatMap(country -> Stream.ofNullable(Currency.getInstance(new Locale("", country))))
                .map(Currency::getCurrencyCode)
                .filter(code -> !WORDS.contains(code))
                .collect(Collectors.toSet());
    }

    private Currencies() {}

    static Optional<Term> at(Characters text, int start) {
        boolean isSymbol = Character.getType(text.charAt(start)) == Character.CURRENCY_SYMBOL;
        int letters = text.endOfLetters(start);
        int end = isSymbol || text.charAt(letters) == '$' ? letters + 1 : letters;
        int before = text.skipBack(text.skipBack(start, " "), "k");
        boolean isBesideAmount = text.isDigit(before - 1) || text.isDigit(text.skip(end, " +-"));
        if (end == start
                || end - start > 3
                || !isBesideAmount
                || Vocabulary.COMMON
                        .at(text, start)
                        .filter(word -> word.end() == end)
                        .isPresent()) {
            return Optional.empty();
        }
        Word word = text.word(start, end);
        boolean isCode = word.length() == 3 && text.isUpperCase(end - 1) && Codes.IN_USE.contains(word.text());
        Optional<String> currency = isSymbol || isCode
                ? Optional.of(word.text())
                : SIGNS.stream().filter(word.text()::equalsIgnoreCase).findAny();
        return currency.map(sign -> Term.of(word, new Unit(sign, 1)));
    }

    /** Gives each currency that is nothing else to the amount before it, or else to the one after. */
    public static List<Term> joined(List<Term> terms) {
        List<Term> joined = new ArrayList<>(terms);
        for (int index = 0; index < joined.size(); index++) {
            Term term = joined.get(index);
            if (term.meanings().size() == 1
                    && term.meanings().get(0) instanceof Unit unit
                    && !unit.currency().isEmpty()) {
                boolean isSigned = index + 1 < joined.size()
                        && (joined.get(index + 1).is(Common.MINUS)
                                || joined.get(index + 1).is(Common.PLUS));
                if (join(joined, index, index - 1, unit) || join(joined, index, index + (isSigned ? 2 : 1), unit)) {
                    joined.remove(index--);
                }
            }
        }
        return joined;
    }

    private static boolean join(List<Term> terms, int currency, int at, Unit unit) {
        Optional<Amount> amount = at < 0 || at >= terms.size()
                ? Optional.empty()
                : terms.get(at).as(Amount.class).filter(bare -> bare.currency().isEmpty());
        amount.ifPresent(bare -> {
            Word word = Math.abs(at - currency) > 1
                    ? terms.get(at).word()
                    : terms.get(Math.min(at, currency))
                            .word()
                            .through(terms.get(Math.max(at, currency)).word());
            terms.set(at, Term.of(word, new Amount(bare.cents(), unit.currency())));
        });
        return amount.isPresent();
    }
}
