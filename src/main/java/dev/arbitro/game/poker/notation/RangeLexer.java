package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the ranges that are more than two ranks: {@code AKs}, {@code QQ+}, {@code A2s-A5s}, {@code AK suited}, {@code random}. */
public final class RangeLexer {
    private static final String HAND = "([2-9tjqka]|10)([2-9tjqka]|10)([so]?)";

    /** After a space, a plus between two hands is "and". */
    private static final String PLUS = "\\+| \\+(?=$|,| vs | contro | \\w+:)";

    private static final Pattern TERM =
            Pattern.compile("(?i)" + HAND + "(?:(" + PLUS + ")|-" + HAND + ")?(?![\\p{L}\\d])");

    /** Bounds the time that a text takes. */
    private static final int MAX_TERMS = 40;

    private final CardLexer lexer;
    private final Tokenizer text;

    public RangeLexer(CardLexer lexer) {
        this.lexer = lexer;
        this.text = lexer.text;
    }

    /** Terms that a comma joins with no space are one range. */
    public @Nullable CardRun at(int start) {
        return at(start, false);
    }

    /** Also reads what has only ranks, such as {@code 99,22}, which elsewhere is an amount or two players. */
    public @Nullable CardRun plainAt(int start) {
        return at(start, true);
    }

    /** What is spelled like a term but has no hands, such as {@code QQs} or {@code A2s-K5s}. */
    public Optional<Word> mistakeAt(int start) {
        Matcher term = termAt(start);
        return term.lookingAt() && !term.group(3).isEmpty() && rangeOf(term).isEmpty()
                ? Optional.of(text.word(start, term.end()))
                : Optional.empty();
    }

    private Matcher termAt(int start) {
        return TERM.matcher(text.word(start, start).source()).region(start, text.length());
    }

    private @Nullable CardRun at(int start, boolean takesPlain) {
        int any = lexer.words.endOf(CardWord.Modifier.ANY_HAND, start);
        if (any > start) {
            return run(text.word(start, any), Range.anyHand());
        }
        if (Notation.rank(text.charAt(start)).isEmpty()) {
            return inWords(start);
        }
        Matcher term = termAt(start);
        List<Supplier<Range>> parts = new ArrayList<>();
        boolean isPlain = true;
        int end = start;
        while (parts.size() < MAX_TERMS && term.lookingAt()) {
            Optional<Supplier<Range>> part = rangeOf(term);
            if (part.isEmpty()) {
                break;
            }
            parts.add(part.get());
            isPlain &= term.end() == term.end(2);
            end = term.end();
            if (text.charAt(end) != ',') {
                break;
            }
            term.region(end + 1, text.length());
        }
        return parts.isEmpty() || (isPlain && !takesPlain)
                ? inWords(start)
                : run(text.word(start, end), Range.union(parts.stream().map(Supplier::get)));
    }

    private @Nullable CardRun inWords(int start) {
        CardRun first = lexer.ranksAt(start);
        CardRun second =
                first != null && first.cards().size() == 1 ? lexer.ranksAt(text.skip(first.end(), " -")) : null;
        if (first == null
                || first.cards().size() + (second == null ? 0 : second.cards().size()) != 2) {
            return null;
        }
        CardRun last = second == null ? first : second;
        Rank one = first.cards().get(0).rank();
        Rank other = last.cards().get(last.cards().size() - 1).rank();
        for (Vocabulary.Match<CardWord> match : lexer.words.at(text.skip(last.end(), " -"))) {
            boolean suited = match.meaning() == CardWord.Modifier.SUITED;
            if (one != other && (suited || match.meaning() == CardWord.Modifier.OFFSUIT)) {
                return run(
                        text.word(start, match.end()),
                        Range.of(one, other, suited ? Range.Suits.SUITED : Range.Suits.OFFSUIT));
            }
        }
        return null;
    }

    /** Empty for what is no range, such as a suited pair, or two ends that no steps join. Its hands are listed only if they are needed. */
    private static Optional<Supplier<Range>> rangeOf(Matcher term) {
        int high = Math.max(value(term.group(1)), value(term.group(2)));
        int low = Math.min(value(term.group(1)), value(term.group(2)));
        int lastHigh = high;
        int lastLow = low;
        if (term.group(4) != null) {
            lastHigh = high == low ? Rank.ACE.value() : high;
            lastLow = high == low ? lastHigh : high - 1;
        } else if (term.group(5) != null) {
            lastHigh = Math.max(value(term.group(5)), value(term.group(6)));
            lastLow = Math.min(value(term.group(5)), value(term.group(6)));
        }
        Range.Suits suits = term.group(3).isEmpty()
                ? Range.Suits.ANY
                : term.group(3).equalsIgnoreCase("s") ? Range.Suits.SUITED : Range.Suits.OFFSUIT;
        boolean keepsGap = lastHigh - lastLow == high - low;
        boolean keepsTop = lastHigh == high && high != low && lastHigh != lastLow;
        boolean changesSuits = term.group(7) != null
                && !term.group(7).isEmpty()
                && !term.group(7).equalsIgnoreCase(term.group(3));
        if ((!keepsGap && !keepsTop) || changesSuits || (high == low && suits != Range.Suits.ANY)) {
            return Optional.empty();
        }
        IntStream steps = IntStream.rangeClosed(Math.min(low, lastLow), Math.max(low, lastLow));
        return Optional.of(() -> Range.union(
                steps.mapToObj(step -> Range.of(Rank.of(keepsGap ? step + high - low : high), Rank.of(step), suits))));
    }

    private static int value(String rank) {
        return Notation.rank(Character.toLowerCase(rank.charAt(rank.length() - 1)))
                .orElseThrow()
                .value();
    }

    private static CardRun run(Word word, Range range) {
        return CardRun.of(word, range.highestHand().stream().map(Card::rank).toList(), range, List.of());
    }
}
