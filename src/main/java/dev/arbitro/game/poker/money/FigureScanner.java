package dev.arbitro.game.poker.money;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads an amount with its sign, and any that are added to it. */
record FigureScanner(Input input, Tokenizer text, Vocabulary.Lookup<Keyword> words) {
    private static final String CURRENCIES = "€$£¥";
    private static final int MAX_REPEATS = 50;

    private record Part(List<Money> amounts, String currency, int end) {}

    /** The figure that begins here. Its sign may stand on either side of a currency sign. */
    Optional<Term.Figure> at(int start) {
        boolean currencyLeads = text.isOneOf(start, CURRENCIES) && text.isOneOf(start + 1, "+-");
        int signAt = currencyLeads ? start + 1 : start;
        Term.Sign sign = signAt(signAt);
        String currency = currencyLeads ? String.valueOf(text.charAt(start)) : "";
        List<Money> amounts = new ArrayList<>();
        int end = start;
        Optional<Part> next = productAt(sign == Term.Sign.NONE ? start : text.skip(signAt + 1, " "));
        while (next.isPresent()) {
            amounts.addAll(next.get().amounts());
            currency = currency.isEmpty() ? next.get().currency() : currency;
            end = next.get().end();
            // "-20+5" is not a loss of 25.
            next = sign == Term.Sign.MINUS ? Optional.empty() : after(end, "+").flatMap(this::productAt);
        }
        return amounts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Term.Figure(text.word(start, end), sign, amounts, currency));
    }

    private Term.Sign signAt(int at) {
        return switch (text.charAt(at)) {
            case '+' -> Term.Sign.PLUS;
            case '-' -> text.charAt(at + 1) == ' ' ? Term.Sign.DASH : Term.Sign.MINUS;
            default -> Term.Sign.NONE;
        };
    }

    /** An amount; or two with a times sign between them, of which the smaller whole one is the count. */
    private Optional<Part> productAt(int start) {
        return amountAt(start)
                .flatMap(first -> after(first.end(), "x×*")
                        .flatMap(this::amountAt)
                        .flatMap(second -> product(first, second))
                        .or(() -> text.isLetter(first.end()) && text.isDigit(first.end() - 1)
                                ? Optional.empty()
                                : Optional.of(first)));
    }

    private static Optional<Part> product(Part first, Part second) {
        Money one = first.amounts().get(0);
        Money other = second.amounts().get(0);
        return Stream.of(one, other)
                .filter(count ->
                        count.isWhole() && count.isPositive() && count.compareTo(Money.ONE.times(MAX_REPEATS)) <= 0)
                .min(Comparator.naturalOrder())
                .map(count -> new Part(
                        Collections.nCopies(count.decimal().intValueExact(), count.equals(one) ? other : one),
                        first.currency().isEmpty() ? second.currency() : first.currency(),
                        second.end()));
    }

    private Optional<Part> amountAt(int start) {
        int end = Amount.endOf(input, start);
        if (end > start) {
            return part(text.word(start, end), "", end);
        }
        // Letters that touch the digits may be a times sign or a currency.
        int digits = text.skip(start, CURRENCIES + "0123456789.,'");
        if (text.charAt(digits) == 'x') {
            return part(text.word(start, digits), "", digits);
        }
        return words.at(digits).stream()
                .filter(match -> !match.meaning().currency().isEmpty())
                .findFirst()
                .flatMap(match -> part(text.word(start, digits), match.meaning().currency(), match.end()));
    }

    private static Optional<Part> part(Word digits, String currencyAfter, int end) {
        return Amount.of(digits)
                .map(amount -> new Part(
                        List.of(new Money(amount.cents())),
                        amount.currency().isEmpty() ? currencyAfter : amount.currency(),
                        end));
    }

    /** Where the text goes on after one of these signs, if one comes next. */
    private Optional<Integer> after(int position, String signs) {
        int sign = text.skip(position, " ");
        return text.isOneOf(sign, signs) && !text.isLineBreak(position)
                ? Optional.of(text.skip(sign + 1, " "))
                : Optional.empty();
    }
}
