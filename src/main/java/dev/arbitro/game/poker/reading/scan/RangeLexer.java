package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads one term of a range that is more than two ranks: {@code AKs}, {@code QQ+}, {@code A2s-A5s}, {@code JT-54s}. */
final class RangeLexer {

    private static final String HAND = "([2-9tjqka]|10)([2-9tjqka]|10)([so]?)";

    /** After a space, a plus between two hands is "and". */
    private static final String PLUS = "\\+| \\+(?=$|,| vs | contro | \\w+:)";

    private static final Pattern TERM =
            Pattern.compile("(?i)" + HAND + "(?:(" + PLUS + ")|-" + HAND + "(?!-))?(?![\\p{L}\\d])");

    private RangeLexer() {}

    static Optional<Term> at(Characters text, int start) {
        if (Notation.rank(text.charAt(start)).isEmpty()
                || Notation.rank(text.charAt(start + 1)).isEmpty()) {
            return Optional.empty();
        }
        Matcher term = TERM.matcher(text.source()).region(start, text.length());
        if (!term.lookingAt() || term.end() == term.end(2)) {
            return Optional.empty();
        }
        Word word = text.word(start, term.end());
        return Optional.of(rangeOf(term)
                .map(range -> Cards.of(word, range).term())
                .orElseGet(() -> Term.of(word, new Fault(noRange(word)))));
    }

    /** Empty for a suited pair, and for two ends that no steps join. The suits of one end of a span hold for both. */
    private static Optional<Range> rangeOf(Matcher term) {
        int high = Math.max(value(term.group(1)), value(term.group(2)));
        int low = Math.min(value(term.group(1)), value(term.group(2)));
        int lastHigh = high;
        int lastLow = low;
        String marks = term.group(3);
        if (term.group(4) != null) {
            lastHigh = high == low ? Rank.ACE.value() : high;
            lastLow = high == low ? lastHigh : high - 1;
        } else if (term.group(5) != null) {
            lastHigh = Math.max(value(term.group(5)), value(term.group(6)));
            lastLow = Math.min(value(term.group(5)), value(term.group(6)));
            marks += term.group(7);
        }
        boolean isSuited = marks.toLowerCase(Locale.ROOT).contains("s");
        boolean isOffsuit = marks.toLowerCase(Locale.ROOT).contains("o");
        boolean keepsGap = lastHigh - lastLow == high - low;
        boolean keepsTop = lastHigh == high && high != low && lastHigh != lastLow;
        if ((!keepsGap && !keepsTop) || (isSuited && isOffsuit) || (high == low && !marks.isEmpty())) {
            return Optional.empty();
        }
        Range.Suits suits = isSuited ? Range.Suits.SUITED : isOffsuit ? Range.Suits.OFFSUIT : Range.Suits.ANY;
        return Optional.of(Range.union(IntStream.rangeClosed(Math.min(low, lastLow), Math.max(low, lastLow))
                .mapToObj(step -> Range.of(Rank.of(keepsGap ? step + high - low : high), Rank.of(step), suits))));
    }

    private static int value(String rank) {
        return Notation.rank(Character.toLowerCase(rank.charAt(rank.length() - 1)))
                .orElseThrow()
                .value();
    }

    /** The repairs are a pair with no suits, or the two ends of a span alone. */
    static Refusal noRange(Word word) {
        List<String> meant = List.of(
                word.text().replaceAll("(?i)(.)(\\1)[so]", "$1$2"), word.text().replace('-', ','));
        return Refusal.of(CardError.BAD_CARD, word.position(), WORDS.say("range.unreadable", word.quoted()))
                .withAdvice(WORDS.say("range.how"))
                .withRepairs(() -> meant.stream()
                        .filter(other -> !other.equals(word.text()))
                        .map(other -> Fix.choice(
                                PlayerText.typed(other),
                                Fix.replacing(word, other).line()))
                        .toList());
    }
}
