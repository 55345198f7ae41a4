package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a small coin as it is said: {@code 25 cents}; and {@code 25c}, which is also cards, where it is a chip. */
final class CoinLexer {

    private static final Pattern COIN = Pattern.compile(
            "(?i)(?<cents>\\d{1,2})(?:(?<short>c)|[ -]?(?:¢|cents?|centesimi))(?<chips> chips?(?![: ]\\d))?(?![\\p{L}\\d])");

    private static final Pattern CHIP_LABEL = Pattern.compile("(?i)(?:chip|taglio)[: ]$");

    private CoinLexer() {}

    static Optional<Term> at(Characters text, int start) {
        if (!text.isDigit(start) || !text.isOneOf(text.skip(text.endOfDigits(start), " -"), "c¢")) {
            return Optional.empty();
        }
        Matcher coin = COIN.matcher(text.source()).region(start, text.length());
        if (!coin.lookingAt()) {
            return Optional.empty();
        }
        Term term = Term.of(text.word(start, coin.end()), new Amount(Long.parseLong(coin.group("cents")), ""));
        if (coin.group("chips") != null) {
            return Optional.of(term.with(List.of(CardWord.CHIP)));
        }
        boolean isCoin = coin.group("short") == null
                || CHIP_LABEL
                        .matcher(text.source())
                        .region(Math.max(0, start - "taglio:".length()), start)
                        .find();
        return isCoin ? Optional.of(term) : Optional.empty();
    }
}
